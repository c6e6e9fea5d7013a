#include "base/text.h"
#include "modes/blitz/groups.h"
#include "modes/modes.h"
#include "support/picture.h"
#include "support/sketch.h"
#include "support/test.h"
#include "view/grid_scene.h"

static const Size window = {80, 24};
enum { LATER = 10000 };

static Point middle_of(const Stage *stage, Spot spot)
{
    const Pixel middle = grid_centre(grid_scene_grid(stage_scene(stage)), spot);
    return (Point){middle.x, pixel_row(middle.y)};
}

/* The gems that a picture with no colours shows at rest, and alike, around a cell. */
static Cells group_on_screen(const Stage *stage, const Canvas *canvas, Spot spot)
{
    const Point tapped = middle_of(stage, spot);
    Cells alike = CELLS_NONE;
    FOR_EACH_SPOT (other, stage_scene(stage)->game.board.open) {
        const Point at = middle_of(stage, other);
        const Glyph *glyph = canvas_at(canvas, at.x, at.y);
        if (glyph->text[0] == canvas_at(canvas, tapped.x, tapped.y)->text[0] &&
            !(glyph->style.attrs & ATTR_DIM))
            alike |= cells_of(other);
    }
    const Cells group = cells_flood(cells_of(spot) & alike, alike);
    return cells_count(group) >= GROUP_MIN ? group : CELLS_NONE;
}

/* Clicks a cell, plays that, and returns what it cleared. */
static Cells click(Stage *stage, Game *game, Spot spot, Moment moment)
{
    Move move;
    Trace trace = {0};
    const Input press = {.kind = INPUT_PRESS, .point = middle_of(stage, spot)};
    assert_true(stage_input(stage, press, moment, &move));
    game_play(game, move, &trace);
    const Cells cleared = trace.items[trace.count - 1].cells;
    trace_free(&trace);
    return cleared;
}

/* In motion a gem may pass a cell just as it is drawn, so the screen may show more than is hit. */
static void a_tap_during_a_fall_hits_what_the_screen_showed(void **state)
{
    (void)state;
    for (Speed speed = SPEED_OFF; speed <= SPEED_NORMAL; speed++) {
        Skin skin = picture_skin(COLORS_NONE, true);
        skin.speed = speed;
        Level level = mode_default_level(MODE_BLITZ);
        level.hue_count = 3;
        Game game = sketch_start(&level, speed);
        Rng rng = rng_seeded(1);
        int hits_in_a_fall = 0;
        for (uint32_t clock = 1; clock < 20000; clock += rng_below(&rng, 70)) {
            const Moment moment = {LATER + clock, clock};
            const Cells gems = board_candies(&game.board), heads = gems & game.blitz.heads;
            const Spot spot = cells_random(clock % 3 || !cells_any(heads) ? gems : heads, &rng);
            Stage *stage = stage_new(&skin, &game, (Moment){0}); /* which no miss has locked */
            Canvas canvas = picture_of(stage, window, moment);
            const Cells shown = group_on_screen(stage, &canvas, spot);
            Game waited = game;
            game_play(&waited, (Move){.kind = MOVE_WAIT, .clock = clock}, NULL);

            const Cells hit = click(stage, &game, spot, moment);
            assert_false(cells_any(speed == SPEED_OFF ? hit ^ shown : hit & ~shown));
            hits_in_a_fall += cells_any(hit) && cells_any(waited.blitz.falling);
            canvas_free(&canvas);
            stage_free(stage);
        }
        assert_true(hits_in_a_fall > 50);
    }
}

static bool shows(Stage *stage, Moment moment, const char *text)
{
    Canvas canvas = picture_of(stage, window, moment);
    const bool found = strstr(picture_text(&canvas), text);
    canvas_free(&canvas);
    return found;
}

static void a_shifted_arrow_leaps_three_cells_whatever_is_there(void **state)
{
    (void)state;
    static const struct {
        Direction direction;
        const char *status;
    } leaps[] = {
        {DIRECTION_LEFT, "a3  cherry, a group of 3"},
        {DIRECTION_RIGHT, "d3  "},
        {DIRECTION_DOWN, "d5  gumdrop, a group of 6: leaves a bomb"},
    };
    const Skin skin = picture_skin(COLORS_256, false);
    Level level = sketch_level(MODE_BLITZ, "r g y g y p\n"
                                           "r y g y B y\n"
                                           "r g y g y p\n"
                                           "y p g p b b\n"
                                           "p g b b b b\n");
    const Game game = sketch_start(&level, 1);
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    Moment moment = {.now = LATER};
    for (size_t i = 0; i < COUNT_OF(leaps); i++) {
        const Input leap = {.kind = INPUT_SWAP, .direction = leaps[i].direction};
        assert_false(stage_input(stage, leap, moment, &(Move){0}));
        moment.now += LATER;
        assert_true(shows(stage, moment, leaps[i].status));
    }
    stage_free(stage);
}

static void the_light_waits_for_the_cursor_to_rest_but_a_tap_does_not(void **state)
{
    (void)state;
    enum { KEY_REPEAT = 33, SOON = 100 };
    Skin skin = picture_skin(COLORS_256, false);
    skin.speed = SPEED_OFF; /* so that nothing else asks for frames */
    Level level = sketch_level(MODE_BLITZ, "g y g y p\nb b r r r\nb g y p g\n");
    const Game game = sketch_start(&level, 1);
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    Moment moment = {.now = LATER};
    Move move;
    for (int step = 0; step < 2; step++, moment.now += KEY_REPEAT) {
        stage_input(stage, (Input){INPUT_CURSOR, .direction = DIRECTION_LEFT}, moment, &move);
        assert_true(shows(stage, moment, "c2  cherry, a group of 3"));
    }
    assert_true(stage_input(stage, (Input){.kind = INPUT_SELECT}, moment, &move));
    assert_int_equal(move.from, spot_at(1, 0));

    const int64_t deadline = moment.now + SOON;
    while (!shows(stage, moment, "a2  gumdrop, a group of 3")) {
        moment.now = stage_next_frame(stage, moment);
        assert_true(moment.now <= deadline);
    }
    stage_free(stage);
}

/* The gutter between two gems changes when, and only when, a tap would take them both. */
static void the_chips_under_the_cursor_run_together(void **state)
{
    (void)state;
    Skin skin = picture_skin(COLORS_256, false);
    skin.tiles = TILES_SMALL;
    Level level = sketch_level(MODE_BLITZ, "b b b y p\ng y r r r\ny g g p b\n");
    const Game game = sketch_start(&level, 1);
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    Canvas canvas = picture_of(stage, window, (Moment){.now = LATER});
    FOR_EACH_SPOT (spot, game.board.open) {
        const Point middle = middle_of(stage, spot);
        const bool is_joined = canvas_at(&canvas, middle.x + 2, middle.y)->style.bg ==
                               canvas_at(&canvas, middle.x, middle.y)->style.bg;
        assert_int_equal(is_joined, spot == spot_at(1, 2) || spot == spot_at(1, 3));
    }
    canvas_free(&canvas);
    stage_free(stage);
}

static void both_time_bars_show_however_closely_the_board_fits(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_256, false);
    Level level = mode_default_level(MODE_BLITZ);
    const Game game = sketch_start(&level, 1);
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    for (int width = 36; width <= window.width; width++) {
        Canvas canvas = picture_of(stage, (Size){width, window.height}, (Moment){.now = LATER});
        const Rect board = grid_scene_grid(stage_scene(stage)).rect;
        assert_in_range(board.x, 1, width - board.width - 1);
        assert_int_equal(canvas_at(&canvas, board.x - 1, board.y)->text[0], L'┃');
        assert_int_equal(canvas_at(&canvas, board.x + board.width, board.y)->text[0], L'┃');
        canvas_free(&canvas);
    }
    stage_free(stage);
}

static void the_clock_waits_for_the_rain_but_a_tap_does_not(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_256, false);
    Level level = mode_default_level(MODE_BLITZ);
    const Game game = sketch_start(&level, 1);
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    const Moment moment = {.now = 100};
    const Input tap = {.kind = INPUT_SELECT};
    assert_true(stage_holds_clock(stage, moment));
    assert_false(stage_holds_clock(stage, (Moment){.now = LATER}));
    assert_true(stage_input(stage, tap, moment, &(Move){0}));
    stage_free(stage);
}

static void play(Stage *stage, Game *game, Move move, Moment moment)
{
    Trace trace = {0};
    move.clock = moment.clock;
    game_play(game, move, &trace);
    stage_play(stage, move, &trace, game, moment);
    trace_free(&trace);
}

static void the_streak_shows_and_lapses_with_the_clock(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_256, false);
    Level level = sketch_level(MODE_BLITZ, "r g r g r g\nr g r g r g\nr g r g r g\n");
    Game game = sketch_start(&level, 1);
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    for (int col = 0; col < 6; col++) {
        assert_int_equal(shows(stage, (Moment){LATER, 1}, "● ● · · · ·"), col == 2);
        play(stage, &game, (Move){.kind = MOVE_TAP, .from = spot_at(0, col)}, (Moment){LATER, 1});
    }
    assert_true(shows(stage, (Moment){LATER + 2000, 2001}, "POWER PLAY"));
    assert_true(shows(stage, (Moment){LATER + 2001, 2002}, "· · · · · ·"));
    stage_free(stage);
}

/* From the rain through bombs and power play to the scatter, after which all is idle. */
static void a_whole_round_draws_soundly_on_every_terminal(void **state)
{
    (void)state;
    static const Size windows[] = {{40, 20}, {80, 24}, {100, 34}, {120, 46}};
    for (unsigned kind = 0; kind < 6 * COUNT_OF(windows); kind++) {
        const Skin skin = picture_skin((ColorDepth)(kind % 3), kind % 6 >= 3);
        Level level = mode_default_level(MODE_BLITZ);
        level.hue_count = 3;
        level.time_limit = 2;
        Game game = sketch_start(&level, kind);
        Stage *stage = stage_new(&skin, &game, (Moment){0});
        Moment moment = {0};
        for (; moment.now < 5000; moment.now += 190) {
            if (game.status == STATUS_PLAYING && !stage_holds_clock(stage, moment)) {
                moment.clock += 190;
                play(stage, &game, game.move_count ? game_move(&game, 0) : (Move){.kind = MOVE_TAP},
                     moment);
            }
            Canvas canvas =
                picture_of(stage, windows[kind / 6], (Moment){moment.now + 60, moment.clock});
            assert_picture_sound(&canvas, &skin);
            assert_null(strchr(picture_text(&canvas), '?'));
            canvas_free(&canvas);
        }
        assert_true(stage_next_frame(stage, moment) == FRAME_NEVER);
        stage_free(stage);
    }
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_during_a_fall_hits_what_the_screen_showed),
        cmocka_unit_test(a_shifted_arrow_leaps_three_cells_whatever_is_there),
        cmocka_unit_test(the_light_waits_for_the_cursor_to_rest_but_a_tap_does_not),
        cmocka_unit_test(the_chips_under_the_cursor_run_together),
        cmocka_unit_test(both_time_bars_show_however_closely_the_board_fits),
        cmocka_unit_test(the_clock_waits_for_the_rain_but_a_tap_does_not),
        cmocka_unit_test(the_streak_shows_and_lapses_with_the_clock),
        cmocka_unit_test(a_whole_round_draws_soundly_on_every_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
