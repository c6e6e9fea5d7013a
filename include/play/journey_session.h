/* A journey being played: its board, its saving and its place in the progress. After any call that
 * changes it, draw, and then call journey_session_save. */
#pragma once

#include "play/replay.h"
#include "saved/journeys.h"
#include "saved/progress.h"

/* It must not move, as its game points to its level. */
typedef struct {
    SavedJourney *saved;
    Progress *progress;
    Level level; /* these two are of the last leg, if there is one */
    Game game;
    Stats stats; /* for the lifetime figures, and not yet in them */
    bool is_unsaved, has_failed;
    bool opened_rank; /* by the win that this session has seen */
} JourneySession;

/* Takes over the journey. */
JourneySession *journey_session_open(Progress *progress, SavedJourney *saved);

/* Takes over the expedition. Goes on with any journey under way that has its seed and rank. */
JourneySession *journey_session_start(Progress *progress, Expedition *expedition, uint64_t seed,
                                      int rank);

/* What cannot be saved waits in the progress's backlog. */
void journey_session_close(JourneySession *session);

/* Takes up what another window has saved since. Returns whether there was any such thing. */
bool journey_session_catch_up(JourneySession *session);

void journey_session_take_route(JourneySession *session, int way);
void journey_session_take_charm(JourneySession *session, int charm);
void journey_session_give_up(JourneySession *session); /* on a board that is still on */
void journey_session_set_score_to_beat(JourneySession *session, int64_t score);

/* Returns why the move cannot be played, or NULL. With a trace, which must be empty, it counts
 * for the lifetime figures. */
const char *journey_session_play(JourneySession *session, Move move, Trace *trace);

/* Saves any change, and adds a journey that has just ended to the progress. */
void journey_session_save(JourneySession *session);

/* One board of a journey, to watch. */
Replay *journey_leg_replay(const Journey *journey, int stage);

/* The same as far as it has been played, for the caller to free. */
Record *journey_leg_record(const Journey *journey, int stage);

/* A seed for a new journey, short enough for a code. */
uint64_t journey_new_seed(void);

/* Ranks */

/* Its stars are 1 once it is won, and its scores are those of whole journeys. */
const LevelProgress *rank_progress(const Progress *progress, const Expedition *expedition,
                                   int rank);

/* The one after the highest that has been won, as far as there are any. */
int rank_highest_open(const Progress *progress, const Expedition *expedition);
