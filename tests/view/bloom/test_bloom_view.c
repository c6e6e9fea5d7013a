#include "base/text.h"
#include "modes/bloom/flowers.h"
#include "support/picture.h"
#include "support/piles.h"
#include "support/sketch.h"
#include "support/test.h"
#include "view/bloom/bouquet.h"
#include "view/bloom/motion.h"
#include "view/bloom/species.h"
#include "view/bloom/still.h"
#include "view/layout.h"

enum { LATER = 60000, SKIN_COUNT = 6 };
static const Size windows[TILE_SIZE_COUNT] = {
    [TILES_SMALL] = {80, 24}, [TILES_MEDIUM] = {110, 40}, [TILES_LARGE] = {140, 50}};

static const TileSize sizes[] = {TILES_SMALL, TILES_MEDIUM, TILES_LARGE};

static Skin nth_skin(int n, TileSize tiles)
{
    Skin skin = picture_skin((ColorDepth)(n % 3), n % SKIN_COUNT >= 3);
    skin.tiles = tiles;
    return skin;
}

static Garden garden_of(const Stage *stage)
{
    const Scene *scene = stage_scene(stage);
    return garden_place(scene->game.level, scene->tiles, scene->field);
}

static Level some_pile(int round, Rng *rng)
{
    const int count = BUNCH * (1 + (int)rng_below(rng, BUNCH_MAX));
    return round % 3 ? piles_thrown(count, rng)
                     : piles_stacked(2 + round % 12, 2 + round % 8, count);
}

/* A game with flowers taken from all over its pile. */
static Game part_picked(Level *level, Rng *rng)
{
    Game game = sketch_start(level, 1);
    for (unsigned picks = rng_below(rng, (unsigned)level->pile.flower_count); picks > 0; picks--) {
        const unsigned free = (unsigned)flowers_count(&game.bloom.free);
        pile_lift(&game, flowers_nth(&game.bloom.free, (int)rng_below(rng, free)));
    }
    return game;
}

static bool glyphs_equal(const Glyph *a, const Glyph *b)
{
    return a->text[0] == b->text[0] && style_equal(a->style, b->style);
}

static void assert_in_view_and_clickable(Stage *stage, const Canvas *canvas, Canvas *alone,
                                         int flower)
{
    const Scene *scene = stage_scene(stage);
    const Garden garden = garden_of(stage);
    const Pixel at = garden_flower(&garden, flower);
    blossom_draw(brush_of(alone, scene->skin, scene->tiles, NULL), at,
                 scene->game.bloom.hue[flower], BLOSSOM_FREE);
    const Pixel middle = blossom_heart(scene->tiles, at);
    /* In text the head is a little higher, to leave room for the stalk. */
    const Point heart = {middle.x, blossom_has_pixels(scene->skin)
                                       ? pixel_row(middle.y)
                                       : pixel_row(at.y + 1) + (scene->tiles != TILES_SMALL)};
    assert_true(rect_has(garden.bed, heart));
    const Glyph *shown = canvas_at(canvas, heart.x, heart.y);
    assert_true(glyphs_equal(shown, canvas_at(alone, heart.x, heart.y)));
    for (int x = heart.x - 1; x <= heart.x + 1; x++) {
        Move move;
        const Input press = {.kind = INPUT_PRESS, .point = {x, heart.y}};
        assert_true(stage_input(stage, press, (Moment){.now = LATER}, &move));
        assert_int_equal(move.flower, flower);
    }
}

static void a_free_flower_is_never_hidden_and_a_click_picks_it(void **state)
{
    (void)state;
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 108; round++) {
        const TileSize tiles = sizes[round / 36];
        const Skin skin = nth_skin(round / SKIN_COUNT, tiles);
        Level level = some_pile(round, &rng);
        const Game game = part_picked(&level, &rng);
        Stage *stage = stage_new(&skin, &game, (Moment){0});
        Canvas canvas = picture_blank(&skin, windows[tiles].width, windows[tiles].height);
        Canvas alone = picture_blank(&skin, canvas.width, canvas.height);
        stage_draw(stage, &canvas, &(StageCaptions){.hides_cursor = true}, (Moment){.now = LATER});
        assert_int_equal(stage_scene(stage)->tiles, tiles);
        FOR_EACH_FLOWER (flower, &game.bloom.free)
            assert_in_view_and_clickable(stage, &canvas, &alone, flower);
        canvas_free(&canvas);
        canvas_free(&alone);
        stage_free(stage);
    }
}

static void the_cursor_reaches_every_free_flower_from_every_other(void **state)
{
    (void)state;
    Rng rng = rng_seeded(2);
    for (int round = 0; round < 300; round++) {
        Level level = some_pile(round, &rng);
        Scene scene = {.game = part_picked(&level, &rng)};
        const FlowerSet *free = &scene.game.bloom.free;
        int steps[FLOWER_MAX][DIRECTION_COUNT];
        FOR_EACH_FLOWER (flower, free)
            for (int way = 0; way < DIRECTION_COUNT; way++) {
                scene.cursor = flower;
                mode_view_get(MODE_BLOOM)
                    ->input(&scene, (Input){INPUT_CURSOR, .direction = (Direction)way}, (Moment){0},
                            NULL);
                steps[flower][way] = scene.cursor;
            }
        FOR_EACH_FLOWER (start, free) {
            FlowerSet reached = {0}, visited = {0}, waiting = {0};
            for (int at = start; at >= 0; at = flowers_top(waiting)) {
                flowers_add(&visited, at);
                for (int way = 0; way < DIRECTION_COUNT; way++)
                    flowers_add(&reached, steps[at][way]);
                waiting = flowers_without(reached, visited);
            }
            assert_memory_equal(&visited, free, sizeof visited);
        }
    }
}

static void assert_bench_fits(const Garden *garden, int pot_count)
{
    const PotRow plan = garden_pot_row(garden, pot_count);
    const Rect pot_row = garden->pot_row;
    int right = pot_row.x;
    for (int pot = 0; pot < pot_count; pot++) {
        assert_true(plan.pots[pot].x >= right);
        right = plan.pots[pot].x + plan.pots[pot].width + 1;
    }
    assert_in_range(plan.tray.x, right, pot_row.x + pot_row.width - plan.tray.width);
}

static void any_pile_fits_80_by_24_with_all_its_pots_and_its_tray(void **state)
{
    (void)state;
    const Skin skin = nth_skin(COLORS_256, TILES_AUTO);
    for (int round = 0; round < 2 * (POT_MAX + 1) * 6; round++) {
        Level level = round % 2 ? piles_stacked(13, 9, FLOWER_MAX) : piles_in_a_row("...");
        level.pile.pots = round / 2 % (POT_MAX + 1);
        level.pile.tray_size = TRAY_MAX - round / 2 / (POT_MAX + 1);
        assert_false(
            layout_of(mode_view_get(MODE_BLOOM), &level, &skin, windows[TILES_SMALL], false)
                .scrolls);
        for (size_t size = 0; size < COUNT_OF(sizes); size++) {
            const TileSize tiles = sizes[size];
            const Garden garden = garden_place(&level, tiles, (Rect){0, 0, 200, 60});
            for (int pots = level.pile.pots; pots <= (level.pile.pots ? POT_PLACES : 0); pots++)
                assert_bench_fits(&garden, pots);
        }
    }
}

static void in_the_least_window_the_cursor_and_the_tray_stay_in_view(void **state)
{
    (void)state;
    const Skin skin = nth_skin(COLORS_256, TILES_AUTO);
    Level level = piles_stacked(13, 9, FLOWER_MAX);
    level.pile.pots = POT_MAX;
    level.pile.tray_size = TRAY_MAX;
    const Game game = sketch_start(&level, 1);
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    const Moment moment = {.now = LATER};
    FOR_EACH_FLOWER (flower, &game.bloom.free) {
        Move move = {.kind = MOVE_PICK, .flower = (uint16_t)flower};
        stage_point_at(stage, move);
        Canvas canvas = picture_of(stage, (Size){36, 14}, moment);
        assert_non_null(strstr(picture_text(&canvas), "tray 0/"));
        assert_true(
            stage_input(stage, (Input){INPUT_PRESS, .point = *canvas.focus}, moment, &move));
        assert_int_equal(move.flower, flower);
        stage_input(stage, (Input){.kind = INPUT_RELEASE}, moment, &move);
        canvas_free(&canvas);
    }
    stage_free(stage);
}

/* Two flowers side by side, or one above the other, never touch. */
static void each_species_has_its_own_shape_and_keeps_out_of_the_gutters(void **state)
{
    (void)state;
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        const TileSize tiles = sizes[size];
        const int side = tile_size(tiles).width;
        char shapes[HUE_COUNT][8 * 8] = {0};
        for (Hue hue = HUE_NONE; hue <= HUE_WHITE; hue++) {
            for (int n = 0; n < side * side; n++) {
                const char letter = species_pixel(hue, tiles, n % side, n / side);
                assert_true(letter == '.' || (n >= side && n % side < side - 1));
                shapes[hue][n] = letter == '.' || letter == '-' ? letter : '#';
            }
            for (Hue other = HUE_NONE; other < hue; other++)
                assert_memory_not_equal(shapes[hue], shapes[other], sizeof shapes[hue]);
        }
    }
}

static void no_two_flowers_look_alike_and_none_like_a_covered_one(void **state)
{
    (void)state;
    enum { COUNT = HUE_WHITE * 2 };
    for (int round = 0; round < 3 * SKIN_COUNT; round++) {
        const Skin skin = nth_skin(round, sizes[round / SKIN_COUNT]);
        Canvas drawn[COUNT];
        for (int i = 0; i < COUNT; i++) {
            drawn[i] = picture_blank(&skin, 8, 4);
            blossom_draw(brush_of(&drawn[i], &skin, skin.tiles, NULL), (Pixel){0},
                         HUE_RED + (Hue)(i / 2), i % 2 ? BLOSSOM_COVERED : BLOSSOM_FREE);
            for (int j = 0; j < i; j++)
                assert_false(picture_equal(&drawn[i], &drawn[j]));
        }
        for (int i = 0; i < COUNT; i++)
            canvas_free(&drawn[i]);
    }
}

/* Plays a move, and finds that its frames end on the position as undo would show it. */
static void watch(Stage *stage, Game *game, Move move, Size window)
{
    Trace trace = {0};
    game_play(game, move, &trace);
    Moment moment = {0};
    stage_play(stage, move, &trace, game, moment);
    for (; stage_next_frame(stage, moment) != FRAME_NEVER; moment.now += 230) {
        Canvas canvas = picture_of(stage, window, moment);
        assert_picture_sound(&canvas, stage_scene(stage)->skin);
        assert_null(strchr(picture_text(&canvas), '?'));
        canvas_free(&canvas);
    }
    Canvas last = picture_of(stage, window, moment);
    stage_show(stage, game, moment);
    Canvas still = picture_of(stage, window, moment);
    assert_true(picture_equal(&last, &still));
    canvas_free(&last);
    canvas_free(&still);
    trace_free(&trace);
}

static void every_kind_of_move_animates_soundly_to_the_true_position(void **state)
{
    (void)state;
    static const char *const moves[] = {"7",       "sweep", "10",   "pot", "1",
                                        "shuffle", "pack",  "pack", "pack"};
    for (int round = 0; round < SKIN_COUNT + 2; round++) {
        const TileSize tiles = sizes[MAX(round + 1 - SKIN_COUNT, 0)];
        const Skin skin = nth_skin(round < SKIN_COUNT ? round : COLORS_256, tiles);
        Level level = piles_in_a_row("rrrgggbbbyyy");
        memset(&level.boosters, 3, sizeof level.boosters);
        Game game = piles_start(&level, "rgby");
        Stage *stage = stage_new(&skin, &game, (Moment){0});
        for (size_t i = 0; i < COUNT_OF(moves); i++) {
            Move move;
            assert_null(game_read_move(&game, moves[i], &move));
            watch(stage, &game, move, windows[tiles]);
        }
        assert_int_equal(game.status, STATUS_WON);
        stage_free(stage);
    }
}

static void the_opening_lays_every_flower_in_its_place(void **state)
{
    (void)state;
    const Skin skin = nth_skin(COLORS_256, TILES_SMALL);
    Level level = piles_stacked(5, 3, 15);
    const Game game = sketch_start(&level, 1);
    Canvas laid = picture_blank(&skin, 80, 24), still = picture_blank(&skin, 80, 24);
    const Garden garden = garden_place(&level, TILES_SMALL, canvas_rect(&laid));
    motion_draw_laying(brush_of(&laid, &skin, TILES_SMALL, NULL), &garden, &game, 1);
    still_draw_pile(brush_of(&still, &skin, TILES_SMALL, NULL), &garden, &game);
    assert_true(picture_equal(&laid, &still));
    canvas_free(&laid);
    canvas_free(&still);
}

static void the_bouquet_fills_from_the_bottom(void **state)
{
    (void)state;
    static const char *const pictures[] = {"::\n::\n", "::\nOO\n", "OO\nOO\n"};
    const Skin skin = picture_skin(COLORS_NONE, true);
    Bouquet bouquet = {.rows = 4, .cols = 2};
    memset(bouquet.hue, HUE_RED, sizeof bouquet.hue);
    for (int halves = 0; halves <= 2; halves++) {
        Canvas canvas = picture_blank(&skin, 2, 2);
        bouquet_draw(&canvas, &skin, canvas_rect(&canvas), &bouquet, halves, 2);
        assert_string_equal(picture_text(&canvas), pictures[halves]);
        canvas_free(&canvas);
    }
}

static void a_thumbnail_draws_something_and_keeps_to_its_room(void **state)
{
    (void)state;
    Level level = piles_stacked(13, 9, 300);
    const Game game = sketch_start(&level, 1);
    for (int round = 0; round < 10 * SKIN_COUNT; round++) {
        const Skin skin = nth_skin(round, TILES_AUTO);
        const Rect room = {2, 1, 8 + round, 4 + round / 3};
        Canvas canvas = picture_blank(&skin, 80, 30), blank = picture_blank(&skin, 80, 30);
        still_draw_thumbnail(&game, &skin, &canvas, room);
        assert_picture_sound(&canvas, &skin);
        assert_false(picture_equal(&canvas, &blank));
        canvas_fill(&canvas, room, L' ', skin_style(&skin, STYLE_SCREEN));
        assert_true(picture_equal(&canvas, &blank));
        canvas_free(&canvas);
        canvas_free(&blank);
    }
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_free_flower_is_never_hidden_and_a_click_picks_it),
        cmocka_unit_test(the_cursor_reaches_every_free_flower_from_every_other),
        cmocka_unit_test(any_pile_fits_80_by_24_with_all_its_pots_and_its_tray),
        cmocka_unit_test(in_the_least_window_the_cursor_and_the_tray_stay_in_view),
        cmocka_unit_test(each_species_has_its_own_shape_and_keeps_out_of_the_gutters),
        cmocka_unit_test(no_two_flowers_look_alike_and_none_like_a_covered_one),
        cmocka_unit_test(every_kind_of_move_animates_soundly_to_the_true_position),
        cmocka_unit_test(the_opening_lays_every_flower_in_its_place),
        cmocka_unit_test(the_bouquet_fills_from_the_bottom),
        cmocka_unit_test(a_thumbnail_draws_something_and_keeps_to_its_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
