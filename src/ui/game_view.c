#include "ui/game_view.h"

Moment game_view_moment(const GameView *view, const App *app)
{
    return (Moment){.now = app->now, .clock = view->game->clock};
}

static void note_event(GameView *view, const App *app)
{
    view->calm_since = app->now;
    view->was_animating = stage_is_animating(view->stage, game_view_moment(view, app));
}

void game_view_reset(GameView *view, App *app)
{
    if (view->stage)
        stage_free(view->stage);
    view->stage = stage_new(&app->skin, view->game, game_view_moment(view, app));
    game_view_stop_clock(view);
    note_event(view, app);
}

void game_view_close(GameView *view)
{
    if (view->stage)
        stage_free(view->stage);
    trace_free(&view->trace);
    *view = (GameView){0};
}

void game_view_animate(GameView *view, App *app, Move move)
{
    stage_play(view->stage, move, &view->trace, view->game, game_view_moment(view, app));
    note_event(view, app);
}

void game_view_refuse(GameView *view, App *app, Move move)
{
    stage_refuse(view->stage, move, game_view_moment(view, app));
    if (app->settings.bell)
        term_ring(app->term);
}

void game_view_show(GameView *view, App *app)
{
    stage_show(view->stage, view->game, game_view_moment(view, app));
    note_event(view, app);
}

void game_view_show_end(GameView *view, App *app, Status status)
{
    const Moment moment = game_view_moment(view, app);
    Game ended = stage_scene(view->stage)->game;
    if (ended.status != STATUS_PLAYING || stage_is_animating(view->stage, moment))
        return;
    ended.status = status;
    stage_show(view->stage, &ended, moment);
}

static bool begins_a_last_second(int64_t left, int64_t elapsed)
{
    enum { SECOND = 1000, HEARD = 5 * SECOND };
    const int64_t after = left - elapsed;
    return after > 0 && after <= HEARD && (after - 1) / SECOND != (left - 1) / SECOND;
}

uint32_t game_view_tick(GameView *view, App *app)
{
    const int64_t elapsed = view->clock_is_running ? app->now - view->last_tick : 0;
    const int64_t left = game_milliseconds_left(view->game);
    view->last_tick = app->now;
    if (app->settings.bell && begins_a_last_second(left, elapsed))
        term_ring(app->term);
    return (uint32_t)MIN(elapsed, left);
}

void game_view_stop_clock(GameView *view)
{
    view->clock_is_running = false;
}

void game_view_show_wait(GameView *view, App *app)
{
    const Game *game = view->game;
    if (view->trace.count || game->status != STATUS_PLAYING || game_needs_booster(game))
        game_view_animate(view, app, (Move){.kind = MOVE_WAIT, .clock = game->clock});
}

int64_t game_view_next_frame(GameView *view, App *app)
{
    const Game *game = view->game;
    const Moment moment = game_view_moment(view, app);
    if (view->was_animating)
        note_event(view, app);
    view->clock_is_running = level_is_timed(game->level) && game->status == STATUS_PLAYING &&
                             !game_needs_booster(game) && !stage_holds_clock(view->stage, moment);

    const int64_t next = stage_next_frame(view->stage, moment);
    return view->clock_is_running ? MIN(next, app->now + game_milliseconds_left(game)) : next;
}

int64_t game_view_calm_for(const GameView *view, int milliseconds)
{
    return view->was_animating ? FRAME_NEVER : view->calm_since + milliseconds;
}
