/* Looking at a session, playing and saving it. */
#include "bot/bot.h"
#include "bot/hint.h"
#include "game/duel.h"
#include "play/booster_stock.h"
#include "play/session/state.h"

/* Looking */

const Game *session_game(const Session *session)
{
    return &session->attempt->game;
}

const Record *session_record(const Session *session)
{
    return session->record;
}

const Seats *session_seats(const Session *session)
{
    return &session->seats;
}

bool session_has_moves(const Session *session)
{
    if (session->seats.of[SIDE_RIVAL].kind == SEAT_BOT)
        return duel_player_has_moved(session_game(session));
    return session_game(session)->moves_used || session_game(session)->boosters_used;
}

Marks session_marks(const Session *session)
{
    return achievement_marks(session->attempt);
}

int session_stars(const Session *session)
{
    return session->record->has_two_players
               ? 0
               : game_stars(session_game(session), session->attempt->used_undo);
}

bool session_is_kept(const Session *session)
{
    return session->autosave.progress;
}

bool session_has_fixed_deal(const Session *session)
{
    return session->has_fixed_seed;
}

const Outcome *session_outcome(const Session *session)
{
    return &session->autosave.outcome;
}

bool session_next_move(const Session *session, Move *move)
{
    return history_next_move(session->attempt, move);
}

/* Playing */

/* Or a second window, or a kill at the right moment, could try the move out. */
static const char *play_for_keeps(Session *session, Move move, Trace *trace)
{
    const size_t beats = trace ? trace->count : 0;
    history_play(&session->history, session->attempt, move, trace);
    if (autosave_claim_move(&session->autosave))
        return NULL;
    history_back(&session->history, session->attempt);
    session->attempt->moves.count = session->attempt->played;
    if (trace)
        trace_cut(trace, beats);
    return "another window has gone on with this attempt: leave, and open it again";
}

const char *session_play(Session *session, Move move, Trace *trace)
{
    if (session->needs_deal)
        return "the deal is not ready";
    if (session->attempt->played >= RECORD_MOVES_MAX - 1)
        return "this game has as many moves as a record can hold";
    move.clock = session_game(session)->clock;
    const char *refusal = game_refusal(session_game(session), move);
    if (refusal)
        return refusal;
    if (session->record->is_counted)
        return play_for_keeps(session, move, trace);
    if (!booster_stock_pay(session->autosave.progress, session->attempt, move))
        return "that booster has been used in another game";
    history_play(&session->history, session->attempt, move, trace);
    session->autosave.awaits_move &= !session_has_moves(session);
    autosave_note(&session->autosave, UNSAVED_MOVE);
    return NULL;
}

void session_pass_time(Session *session, uint32_t milliseconds, Trace *trace)
{
    const Game *game = session_game(session);
    if (!level_is_timed(game->level) || game->status != STATUS_PLAYING || session->needs_deal)
        return;
    if (milliseconds == 0 || game_needs_booster(game))
        return;
    const uint32_t left = game_milliseconds_left(game);
    const Move wait = {.kind = MOVE_WAIT, .clock = game->clock + MIN(milliseconds, left)};
    history_play(&session->history, session->attempt, wait, trace);
    autosave_note(&session->autosave,
                  game->status == STATUS_PLAYING ? UNSAVED_CLOCK : UNSAVED_MOVE);
}

bool session_hint(Session *session, bool asked, Move *move)
{
    const Game *game = session_game(session);
    if (session->needs_deal || game->status != STATUS_PLAYING || session_is_duel(session) ||
        session->record->is_counted || !hint_move(game, move))
        return false;
    if (asked && !session->attempt->used_hints) {
        session->attempt->used_hints = true;
        autosave_note(&session->autosave, UNSAVED_MARK);
    }
    return true;
}

void session_mark_hinted(Session *session)
{
    session->attempt->used_hints = true;
}

void session_set_score_to_beat(Session *session, int64_t score)
{
    session->record->score_to_beat = score;
    autosave_note(&session->autosave, UNSAVED_MARK);
}

/* Saving */

void session_save(Session *session)
{
    if (!session->needs_deal)
        autosave_flush(&session->autosave, false);
}

void session_save_clock(Session *session)
{
    if (!session->needs_deal)
        autosave_flush(&session->autosave, true);
}
