/* A session on a stage: what playing a game and watching one have in common. */
#pragma once

#include "play/session.h"
#include "ui/app.h"
#include "view/stage.h"

/* Starts with only its session, which it owns. */
typedef struct {
    Session *session;
    Stage *stage;
    Trace trace;
    int64_t last_tick;
    bool clock_is_running; /* it has been since `last_tick` */
    int64_t calm_since;    /* when the last animation was over, or will be if it is now */
    bool was_animating;
} Arena;

static inline const Game *arena_game(const Arena *arena)
{
    return session_game(arena->session);
}

Moment arena_moment(const Arena *arena, const App *app);

/* Puts the session's game on a new stage. */
void arena_raise(Arena *arena, App *app);
void arena_close(Arena *arena);

/* Animates a move that the session has just played into `trace`, and empties that. */
void arena_animate(Arena *arena, App *app, Move move);

/* Shows the session's position at once. */
void arena_show(Arena *arena, App *app);

/* Returns how many milliseconds a timed game's clock has run since the last call. */
uint32_t arena_tick(Arena *arena, App *app);

/* Makes the time until the next tick count for nothing. */
void arena_stop_clock(Arena *arena);

/* Lets the time pass in the session, and shows whatever came of it. */
void arena_pass_time(Arena *arena, App *app, uint32_t milliseconds);

/* Call when done advancing: returns when the stage or the clock next needs a frame. */
int64_t arena_next_frame(Arena *arena, App *app);

/* The time at which nothing will have moved for `milliseconds`, or FRAME_NEVER while it does. */
int64_t arena_calm_for(const Arena *arena, int milliseconds);
