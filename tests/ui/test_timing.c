/* What the play screen does as time passes, on a clock that the test turns. */
#include "base/text.h"
#include "support/packs.h"
#include "support/picture.h"
#include "ui/hints.h"

typedef struct {
    App app;
    Errors notices;
    Session *session;
    GameView view;
} Table;

static void lay(Table *table, const char *json, Speed speed)
{
    const SessionSetup setup = {.pack_id = "p", .level = level_written(json), .has_seed = true};
    *table = (Table){.app.skin = picture_skin(COLORS_256, false),
                     .app.settings.idle_hint = true,
                     .session = session_start(&setup)};
    table->app.skin.speed = speed;
    table->app.progress = progress_load(&table->notices);
    table->view.game = session_game(table->session);
    game_view_reset(&table->view, &table->app);
}

static void clear_table(Table *table)
{
    game_view_close(&table->view);
    session_close(table->session);
    progress_free(table->app.progress);
}

/* Wakes only when the view asks to, as the loop does. */
static void wait_for(Table *table, int milliseconds)
{
    App *app = &table->app;
    for (const int64_t end = app->now + milliseconds; app->now < end;) {
        const int64_t next = game_view_next_frame(&table->view, app);
        app->now = MIN(next, end);
        session_pass_time(table->session, game_view_tick(&table->view, app), &table->view.trace);
        game_view_show_wait(&table->view, app);
    }
}

/* Makes the first legal swap with space and an arrow. */
static void swap(Table *table)
{
    GameView *view = &table->view;
    const Moment moment = game_view_moment(view, &table->app);
    const Move meant = game_move(view->game, 0);
    const Direction way = direction_towards(spot_col(meant.to) - spot_col(meant.from),
                                            spot_row(meant.to) - spot_row(meant.from));
    Move move;
    stage_point_at(view->stage, meant);
    assert_false(stage_input(view->stage, (Input){.kind = INPUT_SELECT}, moment, &move));
    assert_true(stage_input(view->stage, (Input){INPUT_CURSOR, .direction = way}, moment, &move));
    assert_null(session_play(table->session, move, &view->trace));
    game_view_animate(view, &table->app, move);
}

static void the_same_keys_make_the_same_timed_game_at_every_speed(void **state)
{
    (void)state;
    static const struct {
        int gap, swaps;
    } paces[] = {{1000, 4}, {300, 14}, {50, 80}};
    for (Speed speed = SPEED_OFF; speed <= SPEED_SLOW; speed++) {
        for (size_t i = 0; i < COUNT_OF(paces); i++) {
            Table table;
            lay(&table, "{'timeLimit': 4}", speed);
            const Game *game = table.view.game;
            for (wait_for(&table, paces[i].gap); game->status == STATUS_PLAYING;
                 wait_for(&table, paces[i].gap))
                swap(&table);
            assert_int_equal(game->moves_used, paces[i].swaps);
            clear_table(&table);
        }
    }
}

static void every_speed_starts_the_clock_and_shows_a_timed_swap_alike(void **state)
{
    (void)state;
    for (Speed speed = SPEED_OFF; speed <= SPEED_SLOW; speed++) {
        Table table;
        lay(&table, "{'timeLimit': 60}", speed);
        const GameView *view = &table.view;
        wait_for(&table, 2000);
        assert_in_range(view->game->clock, 1060, 1100);
        swap(&table);
        const Scene *scene = stage_scene(view->stage);
        const ModeView *mode_view = stage_mode_view(view->stage);
        assert_non_null(mode_view->beat(scene, (Moment){.now = 2499}));
        assert_null(mode_view->beat(scene, (Moment){.now = 2500}));
        clear_table(&table);
    }
}

static void a_hint_comes_unasked_in_its_modes_time_and_never_for_a_puzzle(void **state)
{
    (void)state;
    static const struct {
        const char *json;
        int64_t time;
    } cases[] = {
        {"{}", 5000},
        {"{'mode': 'blitz'}", 3000},
        {"{'mode': 'bloom', 'layers': [{'rows': ['......']}]}", FRAME_NEVER},
        {"{'refill': false}", FRAME_NEVER},
        {"{'refill': false, 'startingPattern': ['rrg', 'gbr', 'byb']}", FRAME_NEVER},
        {"{'moveLimit': 1, 'startingPattern': ['rrg', 'gbr', 'byb']}", FRAME_NEVER},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Table table;
        lay(&table, cases[i].json, SPEED_OFF);
        assert_int_equal(hints_idle_time(&(Hints){0}, &table.view, &table.app, 0), cases[i].time);
        table.app.settings.idle_hint = false;
        assert_int_equal(hints_idle_time(&(Hints){0}, &table.view, &table.app, 0), FRAME_NEVER);
        clear_table(&table);
    }
}

static void a_hint_leaves_the_cursor_alone_against_the_clock(void **state)
{
    (void)state;
    Table table;
    lay(&table, "{'mode': 'blitz', 'startingPattern': ['rrrgb', 'gbyby', 'bygyg']}", SPEED_OFF);
    const Scene *scene = stage_scene(table.view.stage);
    const int cursor = scene->cursor;
    assert_true(hints_give(&(Hints){.state = HINT_ASKED}, table.session, &table.view, &table.app));
    assert_true(scene->hinting);
    assert_int_equal(scene->cursor, cursor);
    clear_table(&table);
}

static bool stage_says(Table *table, const char *words)
{
    Canvas canvas = picture_of(table->view.stage, (Size){80, 24}, (Moment){.now = table->app.now});
    const bool says = strstr(picture_text(&canvas), words);
    canvas_free(&canvas);
    return says;
}

static void a_duel_that_is_decided_away_from_the_board_is_nobodys_turn(void **state)
{
    (void)state;
    Table table;
    lay(&table, "{'mode': 'duel'}", SPEED_OFF);
    assert_true(stage_says(&table, " turn"));
    game_view_show_end(&table.view, &table.app, STATUS_LOST);
    assert_false(stage_says(&table, " turn"));
    assert_true(stage_says(&table, "Rival wins"));
    clear_table(&table);
}

static void count_intent(App *app, void *self, Intent intent)
{
    (void)app;
    (void)intent;
    ++*(int *)self;
}

static void taps_are_ignored_until_they_have_left_off(void **state)
{
    (void)state;
    int taken = 0;
    Screen screen = {.type = &(ScreenType){.act = count_intent}, .self = &taken};
    App app = {.screens = {.items = &screen, .count = 1}};
    app_ignore_taps(&app);
    for (; app.now < 5000; app.now += 500)
        app_send(&app, (Intent){.action = app.now % 1000 ? ACTION_PICK : ACTION_SELECT});
    assert_int_equal(taken, 0);
    app_send(&app, (Intent){.action = ACTION_BACK});
    app.now += 500;
    app_send(&app, (Intent){.action = ACTION_SELECT});
    assert_int_equal(taken, 2);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(the_same_keys_make_the_same_timed_game_at_every_speed),
        scratch_test(every_speed_starts_the_clock_and_shows_a_timed_swap_alike),
        scratch_test(a_hint_comes_unasked_in_its_modes_time_and_never_for_a_puzzle),
        scratch_test(a_hint_leaves_the_cursor_alone_against_the_clock),
        scratch_test(a_duel_that_is_decided_away_from_the_board_is_nobodys_turn),
        cmocka_unit_test(taps_are_ignored_until_they_have_left_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
