/* A game on a stage, with the timing of its animations and its clock. The screens that play a game
 * and that watch one each have one. */
#pragma once

#include "ui/app.h"
#include "view/stage.h"

/* Starts with only `game` set, which belongs to a session or a replay. */
typedef struct {
    const Game *game;
    Stage *stage;
    Trace trace;
    int64_t last_tick;
    bool clock_is_running; /* it has been since `last_tick` */
    int64_t calm_since;    /* when the last animation ended; only valid while none is running */
    bool was_animating;
} GameView;

Moment game_view_moment(const GameView *view, const App *app);

/* Puts the game on a new stage. */
void game_view_reset(GameView *view, App *app);
void game_view_close(GameView *view);

/* Animates a move that has just been played into `trace`, and empties that. */
void game_view_animate(GameView *view, App *app, Move move);

/* Shows that a move is illegal. */
void game_view_refuse(GameView *view, App *app, Move move);

/* Shows the game's position at once. */
void game_view_show(GameView *view, App *app);

/* For a game that was decided away from the board, as by resigning: once the stage is still, shows
 * it as ended, so that it is nobody's turn. */
void game_view_show_end(GameView *view, App *app, Status status);

/* Returns how many milliseconds a timed game's clock has run since the last call. */
uint32_t game_view_tick(GameView *view, App *app);

/* Makes the time until the next tick count for nothing. */
void game_view_stop_clock(GameView *view);

/* Shows whatever came of the time that has just passed in the game. */
void game_view_show_wait(GameView *view, App *app);

/* Call when done advancing: returns when the stage or the clock next needs a frame. */
int64_t game_view_next_frame(GameView *view, App *app);

/* The time at which nothing will have moved for `milliseconds`, or FRAME_NEVER while it does. */
int64_t game_view_calm_for(const GameView *view, int milliseconds);
