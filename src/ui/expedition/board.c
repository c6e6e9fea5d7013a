/* A journey's board being played, with its charms beside it. */
#include "ui/expedition/board.h"

#include <limits.h>
#include <string.h>

#include "ui/ask.h"
#include "ui/expedition/charm_bar.h"
#include "ui/expedition/parts.h"
#include "ui/help.h"
#include "ui/page.h"
#include "ui/play_keys.h"
#include "ui/screens.h"

enum { ACTION_ASK_TO_END = ACTION_PHASES_OWN };
enum {
    LINGER_MILLISECONDS = 700,
    STAGE_WIDTH_LEAST = 55,
    ROOMY_WINDOW = 100,
    ROOMY_BAR_WIDTH = 22
};

typedef struct {
    JourneyUi *ui;
    GameView view;
    CharmBar bar;
    Canvas narrow; /* the stage's share of the window */
    const char *refusal;
    int64_t taps_until; /* see play_keys_note_tap */
} BoardScreen;

/* clang-format off */
static const Binding keys[] = {
    BIND_BOARD,
    BIND_CHARMS,
    {ACTION_ASK_TO_END, {'x', KB_DELETE}, "give up", 5, .help = "give the expedition up"},
    {ACTION_UNDO, .keys = {KEYS_FOR(UNDO), KEYS_FOR(REDO), KEYS_FOR(RESTART), KEYS_FOR(HINT)}},
    {ACTION_HELP, {KEYS_FOR(HELP)}, "help", 0, .help = "help"},
    {ACTION_BACK, {BACK_KEYS}, "back", 0, .help = "put down, or leave: the expedition is saved"},
    {0},
};
/* clang-format on */

/* Drawing */

static int bar_width(const App *app, const BoardScreen *screen)
{
    const int spare = app->canvas.width - STAGE_WIDTH_LEAST;
    const bool has_bar = screen->bar.count && spare >= CHARM_BAR_WIDTH;
    const int least = app->canvas.width >= ROOMY_WINDOW ? ROOMY_BAR_WIDTH : 0;
    return has_bar ? CLAMP(charm_bar_width(&screen->bar), least, spare) : 0;
}

/* The stage takes all of its canvas, so it gets one that leaves room for the charms. */
static void draw_stage(App *app, BoardScreen *screen, const StageCaptions *captions)
{
    Canvas *narrow = &screen->narrow;
    canvas_resize(narrow, app->canvas.width - bar_width(app, screen), app->canvas.height);
    skin_clear(&app->skin, narrow);
    stage_draw(screen->view.stage, narrow, captions, game_view_moment(&screen->view, app));
    for (int y = 0; y < narrow->height; y++)
        memcpy(canvas_at(&app->canvas, 0, y), canvas_at(narrow, 0, y),
               (size_t)narrow->width * sizeof(Glyph));
    canvas_focus(&app->canvas, *narrow->focus);
}

static Phrase title_of(const Journey *journey, const Level *level)
{
    Phrase title = {0};
    phrase_add(&title, "%d/%d", journey->leg_count, journey->expedition->stages.count);
    phrase_add(&title, "%s", phrase_level_name(level).text);
    return title;
}

/* The peril is told until the first move, and after that the charms, if they have no column. */
static Phrase notice_of(const App *app, const BoardScreen *screen)
{
    const Journey *journey = journey_of(screen->ui);
    const int peril = journey->legs[journey->leg_count - 1].route.peril;
    const Game *game = screen->view.game;
    Phrase notice = {0};
    if (screen->refusal)
        phrase_add(&notice, "%s", screen->refusal);
    else if (screen->bar.shown.status == STATUS_LOST)
        notice = phrase_ending(game);
    else if (!game->moves_used && peril != NO_PERIL)
        phrase_add(&notice, "%s", journey->expedition->perils.items[peril].text);
    else if (!bar_width(app, screen))
        notice = charm_bar_words(&screen->bar);
    return notice;
}

static void draw(App *app, void *self)
{
    BoardScreen *screen = self;
    charm_bar_follow(&screen->bar, &screen->view, app);
    const Phrase title = title_of(journey_of(screen->ui), screen->view.game->level);
    const Phrase notice = notice_of(app, screen);
    draw_stage(app, screen,
               &(StageCaptions){.title = title.text,
                                .name = title.text,
                                .notice = notice.text,
                                .notice_is_bad = screen->refusal,
                                .has_no_stars = true});
    charm_bar_draw_labels(&screen->bar, app, screen->view.stage);
    const Layout *layout = stage_layout(screen->view.stage);
    SceneryPlan plan = scenery_plan_of(layout, &app->canvas, &app->skin);
    if (bar_width(app, screen)) {
        const int beside = layout->field.x + layout->field.width + 2;
        const int x = MIN(layout->is_strip ? INT_MAX : beside, screen->narrow.width + 1);
        const Rect column = {x, layout->panel.y, bar_width(app, screen) - 1,
                             plan.area.height - layout->panel.y};
        plan.cards[SCENERY_CARD_MAX - 1] = charm_bar_draw(&screen->bar, app, column);
    }
    scenery_fill(&app->canvas, &app->skin, &screen->ui->world, &plan);
}

/* Playing */

static void make_move(App *app, BoardScreen *screen, Move move)
{
    GameView *view = &screen->view;
    if (view->game->status != STATUS_PLAYING || phase_catches_up(app, screen->ui))
        return;
    screen->refusal = game_refusal(view->game, move);
    if (screen->refusal) {
        game_view_refuse(view, app, move);
        return;
    }
    view->trace = stage_take_trace(view->stage);
    journey_session_play(screen->ui->session, move, &view->trace);
    game_view_animate(view, app, move);
}

static void give_input(App *app, BoardScreen *screen, Input input)
{
    Move move;
    screen->refusal = NULL;
    if (stage_input(screen->view.stage, input, game_view_moment(&screen->view, app), &move))
        make_move(app, screen, move);
}

static void give_up(App *app, JourneyUi *ui)
{
    if (phase_catches_up(app, ui))
        return;
    journey_session_give_up(ui->session);
    phase_go_on(app, ui);
}

static void act(App *app, void *self, Intent intent)
{
    BoardScreen *screen = self;
    Input input;
    if (play_keys_input(intent, &input))
        give_input(app, screen, input);
    else if (intent.action == ACTION_GIVE_UP)
        give_up(app, screen->ui);
    else if (intent.action == ACTION_ASK_TO_END && screen->view.game->status == STATUS_PLAYING)
        ask_to_confirm(app, "Give up?", "That ends the expedition.", "Play on",
                       "End the expedition", ACTION_GIVE_UP);
    else if (intent.action == ACTION_UNDO)
        screen->refusal = "an expedition has no undo, restart or hint";
    else if (intent.action == ACTION_HELP)
        help_open(app, keys, screen->view.stage);
    else if (intent.action != ACTION_BACK || !stage_cancel(screen->view.stage))
        phase_act(app, screen->ui, intent, keys);
}

static bool take(App *app, void *self, TermEvent event)
{
    play_keys_note_tap(event, app->now, &((BoardScreen *)self)->taps_until);
    if (event.kind != TERM_KEY)
        give_input(app, self, play_keys_mouse_input(event));
    return event.kind != TERM_KEY;
}

/* The end of the board */

static int64_t verdict_time(const App *app, const BoardScreen *screen)
{
    const Game *game = screen->view.game;
    const bool has_stopped = game_needs_booster(game) ? !stage_scene(screen->view.stage)->aiming
                                                      : game->status != STATUS_PLAYING;
    return has_stopped
               ? game_view_calm_for(&screen->view, skin_duration(&app->skin, LINGER_MILLISECONDS))
               : FRAME_NEVER;
}

static int64_t advance(App *app, void *self)
{
    BoardScreen *screen = self;
    const int64_t frame = game_view_next_frame(&screen->view, app);
    return MIN(frame, verdict_time(app, screen));
}

static void offer_boosters(App *app, const Game *game)
{
    Choices *choices =
        ask_open(app, phrase_ending(game).text, "A booster can save this board.", ACTION_BACK);
    booster_offer_add(choices, game);
    choices_offer(choices, ACTION_GIVE_UP, "End the expedition", "");
}

static bool work(App *app, void *self)
{
    BoardScreen *screen = self;
    journey_session_save(screen->ui->session);
    if (app->now < verdict_time(app, screen))
        return false;
    const bool is_tapping = app->now < screen->taps_until; /* going on closes this screen */
    if (game_needs_booster(screen->view.game))
        offer_boosters(app, screen->view.game);
    else
        phase_go_on(app, screen->ui);
    if (is_tapping)
        app_ignore_taps(app);
    return true;
}

static const char *verb(const void *self, const Binding *binding)
{
    return play_keys_verb(((const BoardScreen *)self)->view.stage, binding);
}

static void close_board(App *app, void *self)
{
    (void)app;
    BoardScreen *screen = self;
    game_view_close(&screen->view);
    canvas_free(&screen->narrow);
}

void board_open(App *app, JourneyUi *ui)
{
    static const ScreenType type = {.keys = keys,
                                    .draw = draw,
                                    .act = act,
                                    .take = take,
                                    .advance = advance,
                                    .work = work,
                                    .verb = verb,
                                    .close = close_board};
    BoardScreen *screen = app_push(app, &type, sizeof *screen);
    *screen = (BoardScreen){
        ui, {.game = &ui->session->game}, .bar = charm_bar_of(journey_of(ui), &ui->session->level)};
    game_view_reset(&screen->view, app);
}

const JourneySession *board_journey(const Screen *screen)
{
    return screen->type->keys == keys ? ((const BoardScreen *)screen->self)->ui->session : NULL;
}
