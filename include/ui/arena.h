/* A game on a stage, with the timing of its animations and its clock. The screens that play a game
 * and that watch one each have one. */
#pragma once

#include "ui/app.h"
#include "view/stage.h"

/* Starts with only its game, which another owns and plays. */
typedef struct {
    const Game *game;
    Stage *stage;
    Trace trace;
    int64_t last_tick;
    bool clock_is_running; /* it has been since `last_tick` */
    int64_t calm_since;    /* when the last animation was over, or will be if it is now */
    bool was_animating;
} Arena;

Moment arena_moment(const Arena *arena, const App *app);

/* Puts the game on a new stage. */
void arena_raise(Arena *arena, App *app);
void arena_close(Arena *arena);

/* Animates a move that has just been played into `trace`, and empties that. */
void arena_animate(Arena *arena, App *app, Move move);

/* Shows the game's position at once. */
void arena_show(Arena *arena, App *app);

/* Returns how many milliseconds a timed game's clock has run since the last call. */
uint32_t arena_tick(Arena *arena, App *app);

/* Makes the time until the next tick count for nothing. */
void arena_stop_clock(Arena *arena);

/* Shows whatever came of the time that has just passed in the game. */
void arena_show_wait(Arena *arena, App *app);

/* Call when done advancing: returns when the stage or the clock next needs a frame. */
int64_t arena_next_frame(Arena *arena, App *app);

/* The time at which nothing will have moved for `milliseconds`, or FRAME_NEVER while it does. */
int64_t arena_calm_for(const Arena *arena, int milliseconds);
