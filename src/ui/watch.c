#include "ui/watch.h"

#include "saved/seen_deals.h"
#include "ui/backdrop.h"
#include "ui/help.h"
#include "ui/screens.h"
#include "view/scenery.h"

enum { ACTION_LAST = ACTION_OWN };
enum { BETWEEN_MOVES_MILLISECONDS = 600 };

/* clang-format off */
const Binding watch_keys[] = {
    {ACTION_PAUSE, {KEYS_FOR(SELECT), KEYS_FOR(PAUSE), KB_ENTER}, "pause", 0, .help = "pause, or play on"},
    {ACTION_UNDO, {KB_LEFT, KEYS_FOR(LEFT), KEYS_FOR(UNDO)}, "back", 1, .help = "one move back"},
    {ACTION_REDO, {KB_RIGHT, KEYS_FOR(RIGHT), KEYS_FOR(REDO)}, "step", 1, .help = "one move on"},
    {ACTION_RESTART, {KEYS_FOR(RESTART), KB_HOME}, "rewind", 2, .help = "back to the deal"},
    {ACTION_LAST, {KB_END}, .help = "on to the end"},
    {ACTION_HELP, {KEYS_FOR(HELP)}, "help", 3, .help = "help"},
    {ACTION_BACK, {BACK_KEYS}, "leave", 0, .help = "leave"},
    {0},
};
/* clang-format on */

bool watch_has_more(const Watch *watch)
{
    return replay_next_move(watch->replay, &(Move){0});
}

bool watch_step(App *app, Watch *watch)
{
    Move move;
    if (!replay_next_move(watch->replay, &move))
        return false;
    replay_forward(watch->replay, &watch->view.trace);
    game_view_animate(&watch->view, app, move);
    return true;
}

/* A player may swap before the last swap has been shown, but a viewer could not follow that. */
static bool is_showing_move(const App *app, const GameView *view)
{
    return !stage_mode_view(view->stage)->is_live &&
           stage_is_animating(view->stage, game_view_moment(view, app));
}

static void pass_time(App *app, Watch *watch, uint32_t milliseconds)
{
    if (milliseconds == 0)
        return;
    replay_pass_time(watch->replay, milliseconds, &watch->view.trace);
    game_view_show_wait(&watch->view, app);
}

/* Each move of a timed game comes at its stamp. */
static int64_t follow_clock(App *app, Watch *watch, Move next)
{
    GameView *view = &watch->view;
    const uint32_t elapsed = game_view_tick(view, app);
    if (view->game->clock + elapsed < next.clock)
        pass_time(app, watch, elapsed);
    else if (is_showing_move(app, view) ||
             stage_holds_clock(view->stage, game_view_moment(view, app)))
        return game_view_next_frame(view, app);
    else
        watch_step(app, watch);

    const int64_t frame = game_view_next_frame(view, app);
    if (!view->clock_is_running || !replay_next_move(watch->replay, &next))
        return frame;
    return MIN(frame, app->now + next.clock - view->game->clock);
}

static int64_t advance(App *app, void *self)
{
    Watch *watch = self;
    GameView *view = &watch->view;
    Move next;
    const bool plays_on = !watch->is_paused && replay_next_move(watch->replay, &next);
    const bool is_timed = level_is_timed(view->game->level);
    if (plays_on && is_timed && !game_needs_booster(view->game))
        return follow_clock(app, watch, next);
    if (plays_on && app->now >= game_view_calm_for(view, BETWEEN_MOVES_MILLISECONDS))
        watch_step(app, watch);

    game_view_tick(view, app);
    const int64_t frame = game_view_next_frame(view, app);
    game_view_stop_clock(view);
    if (plays_on)
        return MIN(frame, game_view_calm_for(view, BETWEEN_MOVES_MILLISECONDS));
    return is_timed && !view->was_animating ? FRAME_NEVER : frame;
}

static void rewind_game(App *app, Watch *watch)
{
    replay_rewind(watch->replay);
    game_view_reset(&watch->view, app);
}

static void act(App *app, void *self, Intent intent)
{
    Watch *watch = self;
    GameView *view = &watch->view;
    game_view_stop_clock(view);
    switch (intent.action) {
    case ACTION_PAUSE:
        watch->is_paused = !watch->is_paused && watch_has_more(watch);
        if (!watch_has_more(watch))
            rewind_game(app, watch);
        break;
    case ACTION_UNDO:
        watch->is_paused = true;
        replay_back(watch->replay);
        game_view_show(view, app);
        break;
    case ACTION_REDO:
        watch->is_paused = true;
        watch_step(app, watch);
        break;
    case ACTION_RESTART:
        rewind_game(app, watch);
        break;
    case ACTION_LAST:
        while (replay_forward(watch->replay, NULL))
            continue;
        game_view_show(view, app);
        break;
    case ACTION_HELP:
        help_open(app, watch_keys, view->stage);
        break;
    case ACTION_BACK:
        app_pop(app);
        break;
    default:
        break;
    }
}

static Phrase describe(const Watch *watch)
{
    const Attempt *attempt = &watch->replay->record->attempt;
    const Game *game = watch->view.game;
    Phrase phrase = {0};
    phrase_add(&phrase, "Move %zu of %zu", attempt->played, attempt->moves.count);
    if (attempt->played)
        phrase_add(&phrase, "%s", move_text(attempt->moves.items[attempt->played - 1], false).text);
    if (watch_has_more(watch) && watch->is_paused)
        phrase_add(&phrase, "paused");
    if (!watch_has_more(watch) && !watch->view.was_animating)
        phrase_add(&phrase, "%s",
                   game->status == STATUS_PLAYING ? "unfinished" : status_names[game->status]);
    return phrase;
}

static void draw(App *app, void *self)
{
    const Watch *watch = self;
    const Phrase notice = *watch->remark.text ? watch->remark : describe(watch);
    const StageCaptions captions = {.title = watch->title.text,
                                    .notice = notice.text,
                                    .seats = &watch->seats,
                                    .turn_seconds = watch->turn_seconds,
                                    .hides_cursor = true,
                                    .has_no_stars = watch->has_no_stars};
    stage_draw(watch->view.stage, &app->canvas, &captions, game_view_moment(&watch->view, app));
    const SceneryPlan plan =
        scenery_plan_of(stage_layout(watch->view.stage), &app->canvas, &app->skin);
    scenery_fill(&app->canvas, &app->skin, &watch->world, &plan);
}

static void away(App *app, void *self)
{
    (void)app;
    Watch *watch = self;
    watch->is_paused = true;
    game_view_stop_clock(&watch->view);
}

static const char *verb(const void *self, const Binding *binding)
{
    const Watch *watch = self;
    if (binding->action != ACTION_PAUSE)
        return binding->verb;
    return !watch_has_more(watch) ? "again" : watch->is_paused ? "play" : binding->verb;
}

static void close_watch(App *app, void *self)
{
    (void)app;
    Watch *watch = self;
    game_view_close(&watch->view);
    replay_free(watch->replay);
}

const ScreenType watch_screen = {
    .keys = watch_keys,
    .draw = draw,
    .act = act,
    .advance = advance,
    .away = away,
    .verb = verb,
    .close = close_watch,
};

void watch_begin(App *app, Watch *watch, Replay *replay, const char *heading)
{
    const Record *record = replay->record;
    seen_deals_add(seen_deals_key(&record->level, record->attempt.seed), app->progress);
    watch->replay = replay;
    watch->world = pack_world(backdrop_pack_of(app, record));
    app_top(app)->world = &watch->world;
    watch->seats = seats_of(record);
    watch->view.game = replay_game(replay);
    phrase_add(&watch->title, "%s", heading);
    phrase_add(&watch->title, "%s", phrase_level_name(&record->level).text);
    game_view_reset(&watch->view, app);
}

void watch_open(App *app, Replay *replay, const char *heading)
{
    watch_begin(app, app_push(app, &watch_screen, sizeof(Watch)), replay, heading);
}
