#include <string.h>

#include "base/text.h"
#include "modes/modes.h"
#include "support/picture.h"
#include "support/sketch.h"
#include "support/test.h"
#include "view/grid_scene.h"
#include "view/layout.h"

static const Size window = {80, 24};

/* The cursor starts on c2; c2-c1 makes a line, which stirs only the top row. */
static struct {
    Level level;
    Skin skin;
    Game game;
    Stage *stage;
    Moment moment;
} table;

static bool shows(const char *text)
{
    Canvas canvas = picture_of(table.stage, window, table.moment);
    const bool found = strstr(picture_text(&canvas), text);
    canvas_free(&canvas);
    return found;
}

static int set_table(void **state)
{
    (void)state;
    table.level = sketch_level(MODE_SWAP, "r r g y b\n"
                                          "y b r p o\n"
                                          "p o y 1 g\n"
                                          "b b o b y\n");
    table.level.refill = false;
    table.level.move_limit = 9;
    table.level.goals[table.level.goal_count++] = (Goal){"red", 3};
    table.level.goals[table.level.goal_count++] = (Goal){"frosting", 0};
    table.level.boosters.count[BOOSTER_HAMMER] = table.level.boosters.count[BOOSTER_SWITCH] = 1;
    table.skin = picture_skin(COLORS_256, false);
    table.game = sketch_start(&table.level, 1);
    table.stage = stage_new(&table.skin, &table.game, (Moment){0});
    table.moment = (Moment){.now = 5000};
    return !shows("c2  cherry");
}

static int clear_table(void **state)
{
    (void)state;
    stage_free(table.stage);
    return 0;
}

/* `expected` is the move that the input makes, or "". */
static void give(Input input, const char *expected)
{
    Move move;
    const bool moves = stage_input(table.stage, input, table.moment, &move);
    assert_string_equal(moves ? move_text(move, false).text : "", expected);
}

static Input key(InputKind kind, Direction direction)
{
    return (Input){.kind = kind, .direction = direction};
}

static Input mouse(InputKind kind, const char *cell)
{
    const Rect rect =
        grid_rect(grid_scene_grid(stage_scene(table.stage)), cells_first(sketch_cells(cell)));
    return (Input){.kind = kind, .point = {rect.x + 1, rect.y + 1}};
}

static const Input space = {.kind = INPUT_SELECT};

static void play(const char *text)
{
    Trace trace = {0};
    Move move;
    assert_null(game_read_move(&table.game, text, &move));
    game_play(&table.game, move, &trace);
    stage_play(table.stage, move, &trace, &table.game, table.moment);
    trace_free(&trace);
}

static void keys_pick_up_put_down_and_swap(void **state)
{
    (void)state;
    give(space, "");
    give(key(INPUT_CURSOR, DIRECTION_UP), "c2-c1");
    give(space, "");
    assert_true(stage_cancel(table.stage));
    assert_false(stage_cancel(table.stage));
    give(key(INPUT_CURSOR, DIRECTION_UP), "");
    give(key(INPUT_SWAP, DIRECTION_UP), "");
    give(key(INPUT_SWAP, DIRECTION_LEFT), "c1-b1");
}

static void the_mouse_clicks_twice_or_drags(void **state)
{
    (void)state;
    give(mouse(INPUT_PRESS, "a1"), "");
    give(mouse(INPUT_RELEASE, "a1"), "");
    give(mouse(INPUT_PRESS, "a2"), "a1-a2");
    give(mouse(INPUT_RELEASE, "a2"), "");

    give(mouse(INPUT_PRESS, "e2"), "");
    give(mouse(INPUT_DRAG, "b3"), "e2-d2");
    give(mouse(INPUT_RELEASE, "b3"), "");

    for (int click = 0; click < 2; click++) {
        give(mouse(INPUT_PRESS, "b2"), "");
        give(mouse(INPUT_RELEASE, "b2"), "");
        assert_int_equal(stage_scene(table.stage)->holding, click == 0);
    }
    give(mouse(INPUT_PRESS, "d3"), "");
    assert_false(stage_scene(table.stage)->holding);
}

static void boosters_are_aimed(void **state)
{
    (void)state;
    give((Input){.kind = INPUT_BOOSTER, .slot = 0}, "");
    assert_true(shows("Aim the hammer"));
    give(mouse(INPUT_PRESS, "d3"), "hammer:d3");
    give((Input){.kind = INPUT_BOOSTER, .slot = 1}, "");
    give(key(INPUT_CURSOR, DIRECTION_UP), "");
    give(space, "");
    give(key(INPUT_CURSOR, DIRECTION_RIGHT), "switch:d2-e2");
    give((Input){.kind = INPUT_BOOSTER, .slot = 2}, "shuffle");
}

static void a_swap_counts_only_between_cells_that_were_seen(void **state)
{
    (void)state;
    play("c2-c1");
    give(mouse(INPUT_PRESS, "a2"), "");
    give(mouse(INPUT_DRAG, "a1"), "");
    give(mouse(INPUT_PRESS, "c4"), "");
    give(mouse(INPUT_DRAG, "d4"), "c4-d4");
    stage_skip(table.stage, table.moment);
    give(mouse(INPUT_PRESS, "a2"), "");
    give(mouse(INPUT_DRAG, "a1"), "a2-a1");
}

static void counters_follow_the_animation_and_space_skips_it(void **state)
{
    (void)state;
    play("c2-c1");
    assert_true(shows("0/3") && !shows("150"));
    assert_true(stage_is_animating(table.stage, table.moment));
    give(space, "");
    assert_false(stage_scene(table.stage)->holding);
    assert_true(shows("✓") && shows("150") && shows("1 left"));
    assert_true(stage_next_frame(table.stage, table.moment) == FRAME_NEVER);
}

static void the_sugar_rush_counts_the_moves_down(void **state)
{
    (void)state;
    table.skin.depth = COLORS_NONE; /* for digits that can be read */
    table.level.goal_count = 1;
    play("c2-c1");
    assert_true(shows("MOVES                  8"));
    bool announced = false, counted = false;
    for (; stage_is_animating(table.stage, table.moment); table.moment.now += 30) {
        announced |= shows("SUGAR RUSH!");
        counted |= shows("MOVES                  3");
    }
    assert_true(announced && counted);
}

static void speed_off_needs_one_frame(void **state)
{
    (void)state;
    table.skin.speed = SPEED_OFF;
    play("c2-c1");
    stage_hint(table.stage, game_move(&table.game, 0), table.moment);
    assert_true(shows("150"));
    assert_true(stage_next_frame(table.stage, table.moment) == FRAME_NEVER);
}

static void a_hint_blinks_and_then_rests(void **state)
{
    (void)state;
    Canvas before = picture_of(table.stage, window, table.moment);
    stage_hint(table.stage, game_move(&table.game, 0), table.moment);
    int frames = 0;
    for (int64_t next; (next = stage_next_frame(table.stage, table.moment)) != FRAME_NEVER;
         frames++)
        table.moment.now = next;
    assert_int_equal(frames, HINT_PULSE / HINT_BLINK);
    Canvas after = picture_of(table.stage, window, table.moment);
    assert_false(picture_equal(&before, &after));
    canvas_free(&before);
    canvas_free(&after);
}

static void the_shortest_fuse_is_in_the_panel(void **state)
{
    (void)state;
    assert_false(shows("FUSE"));
    table.game.board = sketch_board("rt9 r g y b\ny b r p o\np o yt4 1 g\nb b o b y\n");
    stage_show(table.stage, &table.game, table.moment);
    assert_true(shows("FUSE") && shows("goes off in 4"));
}

static void specials_glint_as_a_move_ends_but_not_on_a_slow_link(void **state)
{
    (void)state;
    table.game.board = sketch_board("r r g y b\ny b r p o\np o y 1 g\nb b o b y=\n");
    stage_show(table.stage, &table.game, table.moment);
    play("c2-c1");
    assert_int_equal(stage_next_frame(table.stage, table.moment), table.moment.now + 16);
    const Pixel at = grid_pixel(grid_scene_grid(stage_scene(table.stage)), spot_at(3, 4));
    const Size pitch = tile_pitch(stage_scene(table.stage)->tiles);
    int glints[2] = {0};
    for (int64_t next; (next = stage_next_frame(table.stage, table.moment)) != FRAME_NEVER;
         table.moment.now = next)
        for (int slow = 0; slow < 2; slow++) {
            table.skin.is_link_slow = slow;
            Canvas canvas = picture_of(table.stage, window, table.moment);
            const Color color =
                canvas_pixel_color(&canvas, at.x + pitch.width / 2, at.y + pitch.height / 2);
            glints[slow] += !stage_is_animating(table.stage, table.moment) &&
                            color == skin_color(&table.skin, TINT_FLASH);
            table.skin.is_link_slow = false;
            canvas_free(&canvas);
        }
    assert_true(glints[0] > 0);
    assert_int_equal(glints[1], 0);
}

static void the_key_lists_what_the_level_has(void **state)
{
    (void)state;
    const Glossary glossary = stage_glossary(table.stage);
    assert_int_equal(glossary.count, 5);
    assert_string_equal(glossary.entries[3].name, "rainbow");
    assert_string_equal(glossary.entries[4].name, "frosting");
}

static void the_largest_tiles_that_fit_are_taken(void **state)
{
    (void)state;
    static const struct {
        int rows, cols;
        Size window;
        TileSize tiles;
    } cases[] = {
        {10, 13, {80, 24}, TILES_SMALL}, {11, 13, {80, 24}, TILES_TINY},
        {16, 16, {80, 24}, TILES_TINY},  {9, 9, {40, 20}, TILES_TINY},
        {7, 7, {80, 24}, TILES_MEDIUM},  {9, 9, {96, 33}, TILES_MEDIUM},
        {9, 9, {116, 42}, TILES_LARGE},  {9, 11, {80, 24}, TILES_COMPACT},
        {8, 8, {80, 24}, TILES_COMPACT}, {9, 9, {200, 55}, TILES_HUGE},
        {7, 7, {200, 55}, TILES_GIANT},  {9, 9, {36, 14}, TILES_TINY},
    };
    const ModeView *mode_view = mode_view_get(MODE_SWAP);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        table.level.pattern = board_undealt(cases[i].rows, cases[i].cols);
        const Layout layout =
            layout_of(mode_view, &table.level, &table.skin, cases[i].window, false);
        assert_int_equal(layout.tiles, cases[i].tiles);
        assert_false(layout.scrolls);
    }
}

static void boards_of_up_to_9_by_11_have_sprites_at_80_by_24(void **state)
{
    (void)state;
    static const ModeId modes[] = {MODE_SWAP, MODE_BLITZ, MODE_DUEL};
    for (size_t mode = 0; mode < COUNT_OF(modes); mode++)
        for (int rows = 3; rows <= 9; rows++)
            for (int cols = 3; cols <= 11; cols++) {
                table.level.pattern = board_undealt(rows, cols);
                table.level.pattern.plane[PLANE_EXIT] = table.level.pattern.open;
                const Layout layout =
                    layout_of(mode_view_get(modes[mode]), &table.level, &table.skin, window, false);
                assert_true(layout.tiles >= TILES_COMPACT && !layout.scrolls);
            }
}

static void a_board_too_large_scrolls_with_the_cursor_but_not_under_a_click(void **state)
{
    (void)state;
    const Size least = {36, 14};
    Level level = mode_default_level(MODE_SWAP);
    level.pattern = board_undealt(SIDE_MAX, SIDE_MAX);
    const Game game = sketch_start(&level, 1);
    stage_free(table.stage);
    table.stage = stage_new(&table.skin, &game, (Moment){0});
    const Scene *scene = stage_scene(table.stage);
    FOR_EACH_SPOT (spot, game.board.open) {
        stage_point_at(table.stage, (Move){.kind = MOVE_SWAP, .from = spot});
        Canvas canvas = picture_of(table.stage, least, table.moment);
        const Rect tile = grid_rect(grid_scene_grid(scene), spot),
                   seen = rect_overlap(tile, scene->view);
        assert_int_equal(seen.width * seen.height, tile.width * tile.height);
        canvas_free(&canvas);
    }
    const Point corner = {scene->view.x, scene->view.y};
    give((Input){INPUT_PRESS, .point = corner}, "");
    Canvas canvas = picture_of(table.stage, least, table.moment);
    assert_non_null(strstr(picture_text(&canvas), "←"));
    give((Input){INPUT_RELEASE, .point = corner}, "");
    assert_true(scene->holding);
    canvas_free(&canvas);
}

static void a_goal_is_pictured_as_on_the_board(void **state)
{
    (void)state;
    Canvas canvas = picture_of(table.stage, window, table.moment);
    const Rect panel = stage_layout(table.stage)->panel;
    int red = 0;
    for (int y = 2 * panel.y; y < 2 * (panel.y + panel.height); y++)
        for (int x = panel.x; x < panel.x + panel.width; x++)
            red += canvas_pixel_color(&canvas, x, y) == skin_hue(&table.skin, HUE_RED, SHADE_BASE);
    assert_true(red > 4);
    assert_true(shows("clear cherries") && shows("clear frosting") && !shows("●"));
    canvas_free(&canvas);
}

static void a_rivals_board_says_whose_it_is(void **state)
{
    (void)state;
    Game rival = table.game;
    rival.score = 1234;
    const StageCaptions captions = {.rival = &rival, .rival_name = "bot"};
    static const Size sizes[] = {{40, 20}, {80, 24}, {120, 40}, {200, 55}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Canvas canvas = picture_blank(&table.skin, sizes[i].width, sizes[i].height);
        stage_draw(table.stage, &canvas, &captions, table.moment);
        const char *text = picture_text(&canvas);
        assert_non_null(strstr(text, i ? "the bot's board" : "vs 1,234"));
        assert_non_null(strstr(text, "1,234"));
        if (i) /* in tiles that can be read, rather than a pixel a cell */
            assert_non_null(strstr(text, "●  ●  ◆"));
        canvas_free(&canvas);
    }
}

static void parts_never_overlap_in_any_window(void **state)
{
    (void)state;
    const ModeView *mode_view = mode_view_get(MODE_SWAP);
    memset(table.level.tip, 'x', 100);
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 20000; i++) {
        table.level.pattern =
            board_undealt(3 + (int)rng_below(&rng, 14), 3 + (int)rng_below(&rng, 14));
        const Size size = {36 + (int)rng_below(&rng, 180), 14 + (int)rng_below(&rng, 45)};
        const Layout layout = layout_of(mode_view, &table.level, &table.skin, size, i % 2);
        const Rect parts[] = {layout.header, layout.panel, layout.field, layout.status, layout.tip};
        for (size_t a = 0; a < COUNT_OF(parts); a++) {
            const Rect seen = rect_overlap(parts[a], (Rect){0, 0, size.width, size.height - 1});
            assert_int_equal(seen.width * seen.height, parts[a].width * parts[a].height);
            for (size_t b = 0; b < a; b++) {
                const Rect shared = rect_overlap(parts[a], parts[b]);
                assert_int_equal(shared.width * shared.height, 0);
            }
        }
    }
}

#define table_test(test) cmocka_unit_test_setup_teardown(test, set_table, clear_table)

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        table_test(keys_pick_up_put_down_and_swap),
        table_test(the_mouse_clicks_twice_or_drags),
        table_test(boosters_are_aimed),
        table_test(a_swap_counts_only_between_cells_that_were_seen),
        table_test(counters_follow_the_animation_and_space_skips_it),
        table_test(the_sugar_rush_counts_the_moves_down),
        table_test(speed_off_needs_one_frame),
        table_test(a_hint_blinks_and_then_rests),
        table_test(the_shortest_fuse_is_in_the_panel),
        table_test(specials_glint_as_a_move_ends_but_not_on_a_slow_link),
        table_test(the_key_lists_what_the_level_has),
        table_test(the_largest_tiles_that_fit_are_taken),
        table_test(boards_of_up_to_9_by_11_have_sprites_at_80_by_24),
        table_test(a_board_too_large_scrolls_with_the_cursor_but_not_under_a_click),
        table_test(a_goal_is_pictured_as_on_the_board),
        table_test(a_rivals_board_says_whose_it_is),
        table_test(parts_never_overlap_in_any_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
