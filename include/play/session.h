/* One level being played: its history, hints, clock and saving. It knows no rules. Its parts are in
 * play/session/.
 *
 * Nothing slow happens unasked. After any call that changes a session, draw, then call
 * session_deal if session_needs_deal, and session_save. A Trace may be NULL; it is added to, not
 * reset, and its games stay valid for as long as the session. */
#pragma once

#include "game/trace.h"
#include "play/autosave.h"
#include "play/replay.h"
#include "play/seat.h"
#include "play/session_setup.h"

typedef struct Session Session;

/* Opening and closing */

/* A new game. It is saved beside any others of its level. */
Session *session_start(const SessionSetup *setup);

/* The saved game with a name from saves_list, or the latest of all; NULL if there is none. These
 * need no pack. */
Session *session_open(Progress *progress, const char *name);
Session *session_continue(Progress *progress);

/* The latest saved game that has the very level, seed and rival asked for, or else a new one. */
Session *session_resume_or_start(const SessionSetup *setup);

/* Whether that started anew though there is a game of the level as it was before a change. */
bool session_has_outdated_game(const Session *session);

/* For a duel that has just been started, and is not saved: gives it other seats, and makes
 * SIDE_PLAYER of the side that the seed calls `own`. */
void session_seat(Session *session, const Seats *seats, Side own);

/* Changes only what the seats are called, at any time. */
void session_rename_seats(Session *session, const Seats *seats);

/* Saves what is unsaved, the clock included, lists an endless game's score so far, and frees the
 * session. NULL is allowed. */
void session_close(Session *session);

/* For a player who leaves on purpose: a deal that was only looked at is not kept as a game. */
void session_forget_if_untouched(Session *session);

/* The slow steps */

/* Whether the board is only a stand-in, of the right shape, until session_deal finds a fair one. */
bool session_needs_deal(const Session *session);
void session_deal(Session *session);

/* Saves the game if more than its clock has changed, or adds it to the progress if it has ended.
 * Trouble goes to the progress's notices, once, and play goes on. */
void session_save(Session *session);

/* The same, even if only the clock has changed: for a pause or a suspend. */
void session_save_clock(Session *session);

/* Looking */

/* The address stays the same throughout, as does that of its level. */
const Game *session_game(const Session *session);

/* The pack's id, the seed, whether the deal is fair, the moves. */
const Record *session_record(const Session *session);
const Seats *session_seats(const Session *session);
Marks session_marks(const Session *session);
int session_stars(const Session *session);

/* Whether it is the player's own game, and not a play-test. */
bool session_is_kept(const Session *session);

/* Whether a restart brings the same deal. */
bool session_has_fixed_deal(const Session *session);

/* What an ended game brought; all zero until session_save has run. */
const Outcome *session_outcome(const Session *session);

/* Playing */

/* Plays a move, for the side whose turn it is, at the game's present clock, whatever its stamp.
 * Returns why not, or NULL. */
const char *session_play(Session *session, Move move, Trace *trace);

/* Lets time run in a timed game, which may end it. Does nothing while game_needs_booster. */
void session_pass_time(Session *session, uint32_t milliseconds, Trace *trace);

/* A timed game or a duel can take back only a restart, and a game that is won or over nothing. */
bool session_can_undo(const Session *session);
bool session_undo(Session *session);
bool session_redo(Session *session, Trace *trace);

/* The move that session_redo would play; false if there is none. */
bool session_next_move(const Session *session, Move *move);

/* Both start again, and undo takes either back. The first deals anew unless the seed was fixed.
 * A counted attempt is left as it is. */
void session_restart(Session *session);
void session_same_deal(Session *session);

/* A hint that was `asked` for marks the score; the idle hint does not. False if there is none. */
bool session_hint(Session *session, bool asked, Move *move);

/* Marks the score as a hint would. The mark is saved with the next move. */
void session_mark_hinted(Session *session);

/* From a friend's code. */
void session_set_score_to_beat(Session *session, int64_t score);

/* A way to win this session's deal, to watch; NULL unless the deal is fair, or is fixed and the
 * bot wins it too. */
Replay *session_winning_line(const Session *session);
