#include "ui/arena.h"

Moment arena_moment(const Arena *arena, const App *app)
{
    return (Moment){.now = app->now, .clock = arena->game->clock};
}

static void note_event(Arena *arena, const App *app)
{
    arena->calm_since = app->now;
    arena->was_animating = stage_is_animating(arena->stage, arena_moment(arena, app));
}

void arena_raise(Arena *arena, App *app)
{
    if (arena->stage)
        stage_free(arena->stage);
    arena->stage = stage_new(&app->skin, arena->game, arena_moment(arena, app));
    arena_stop_clock(arena);
    note_event(arena, app);
}

void arena_close(Arena *arena)
{
    if (arena->stage)
        stage_free(arena->stage);
    trace_free(&arena->trace);
    *arena = (Arena){0};
}

void arena_animate(Arena *arena, App *app, Move move)
{
    stage_play(arena->stage, move, &arena->trace, arena->game, arena_moment(arena, app));
    note_event(arena, app);
}

void arena_show(Arena *arena, App *app)
{
    stage_show(arena->stage, arena->game, arena_moment(arena, app));
    note_event(arena, app);
}

uint32_t arena_tick(Arena *arena, App *app)
{
    const int64_t elapsed = arena->clock_is_running ? app->now - arena->last_tick : 0;
    arena->last_tick = app->now;
    return (uint32_t)MIN(elapsed, game_milliseconds_left(arena->game));
}

void arena_stop_clock(Arena *arena)
{
    arena->clock_is_running = false;
}

void arena_show_wait(Arena *arena, App *app)
{
    const Game *game = arena->game;
    if (arena->trace.count || game->status != STATUS_PLAYING || game_needs_booster(game))
        arena_animate(arena, app, (Move){.kind = MOVE_WAIT, .clock = game->clock});
}

int64_t arena_next_frame(Arena *arena, App *app)
{
    const Game *game = arena->game;
    const Moment moment = arena_moment(arena, app);
    if (arena->was_animating)
        note_event(arena, app);
    arena->clock_is_running = level_is_timed(game->level) && game->status == STATUS_PLAYING &&
                              !game_needs_booster(game) && !stage_holds_clock(arena->stage, moment);

    const int64_t next = stage_next_frame(arena->stage, moment);
    return arena->clock_is_running ? MIN(next, app->now + game_milliseconds_left(game)) : next;
}

int64_t arena_calm_for(const Arena *arena, int milliseconds)
{
    return arena->was_animating ? FRAME_NEVER : arena->calm_since + milliseconds;
}
