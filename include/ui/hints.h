/* Hints in play, and the mark that being shown moves leaves on a score. */
#pragma once

#include "play/session.h"
#include "ui/game_view.h"

/* Starts as {0}. */
typedef struct {
    enum { HINT_UNASKED, HINT_ASKED, HINT_GIVEN } state; /* for this position */
    uint64_t seen_deal; /* the last that was noted, which counts even if it could not be saved */
} Hints;

/* When a hint is to come unasked, if no key follows `last_input`; or FRAME_NEVER. */
int64_t hints_idle_time(const Hints *hints, const GameView *view, const App *app,
                        int64_t last_input);

/* Shows the hint for this position, and returns whether there is one. */
bool hints_give(Hints *hints, Session *session, GameView *view, App *app);

/* The player is being shown moves on this deal: its scores are marked from now on. */
void hints_note_seen(Hints *hints, const Session *session, Progress *progress);

/* Marks the game if its deal was ever noted, by this program or another. Call before a move. */
void hints_mark_if_seen(const Hints *hints, Session *session);
