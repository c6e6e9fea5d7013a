#include <stdlib.h>

#include "base/embedded.h"
#include "base/text.h"
#include "format/theme_search.h"
#include "support/picture.h"
#include "support/scratch.h"
#include "support/sketch.h"
#include "support/test.h"
#include "view/describe.h"
#include "view/grid.h"

/* Every element, as support/sketch.h writes it. */
static const char *const elements[] = {
    "r",  "g",   "b",    "y",    "p",   "o",  "w",   ".",  "-",   "_",  "*",  "!",     "@",   "c",
    "B",  "E",   "1",    "2",    "3",   "4",  "5",   "r=", "r|",  "r#", "rf", "g=",    "g|",  "g#",
    "gf", "rt9", "rt8",  "rt19", "gt9", "ri", "rii", "rk", "rkk", "gi", "gk", "r=i",   "r=k", "r#k",
    "rj", "rjj", "rjjj", "-j",   "rx",  "r]", "r,",  "r<", "r>",  "r^", "rv", "r(b2)",
};
enum {
    ELEMENT_COUNT = COUNT_OF(elements),
    HIGHLIGHT_COUNT = 3,
    PICTURE_COUNT = ELEMENT_COUNT + HIGHLIGHT_COUNT
};

/* An element, or past those a highlighted red candy, in the middle of a board of blue ones. */
static Canvas draw_element(const Skin *skin, TileSize tiles, size_t index)
{
    char *sketch =
        text_format("b b b\nb %s b\nb b b\n", elements[index < ELEMENT_COUNT ? index : 0]);
    const Board board = sketch_board(sketch);
    free(sketch);
    Highlights highlights = {0};
    Cells *kinds[HIGHLIGHT_COUNT] = {&highlights.cursor, &highlights.held, &highlights.hint};
    if (index >= ELEMENT_COUNT)
        *kinds[index - ELEMENT_COUNT] = cells_of(spot_at(1, 1));
    Canvas canvas = picture_blank(skin, 39, 20);
    grid_draw(grid_place(&board, tiles, canvas_rect(&canvas)), brush_of(&canvas, skin, tiles, NULL),
              &board, &highlights);
    assert_picture_sound(&canvas, skin);
    return canvas;
}

/* So that only the characters are compared, as on a terminal with no attributes either. */
static void strip_attributes(Canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++)
        canvas->glyphs[i].style.attrs = 0;
}

static void assert_all_differ(const Skin *skin, TileSize tiles, const char *theme)
{
    Canvas pictures[PICTURE_COUNT];
    for (size_t i = 0; i < PICTURE_COUNT; i++) {
        pictures[i] = draw_element(skin, tiles, i);
        if (skin->ascii && skin->depth == COLORS_NONE)
            strip_attributes(&pictures[i]);
        for (size_t j = 0; j < i; j++)
            if (picture_equal(&pictures[i], &pictures[j]))
                fail_msg("%s, %s, depth %d: elements %zu and %zu are both\n%s", theme,
                         tile_size_names[tiles], skin->depth, j, i, picture_text(&pictures[i]));
    }
    for (size_t i = 0; i < PICTURE_COUNT; i++)
        canvas_free(&pictures[i]);
}

static void assert_differ_in_every_theme(ColorDepth depth, bool ascii)
{
    Skin skin = picture_skin(depth, ascii);
    for (const Embedded *theme = embedded_themes; theme->name; theme++) {
        assert_true(theme_load(&skin.theme, theme->name, &(Errors){0}));
        for (TileSize tiles = TILES_TINY; tiles <= TILES_GIANT; tiles++)
            if (skin_can_draw(&skin, tiles))
                assert_all_differ(&skin, tiles, theme->name);
    }
}

static void no_two_elements_are_alike_in_monochrome_ascii(void **state)
{
    (void)state;
    assert_differ_in_every_theme(COLORS_NONE, true);
}

static void no_two_elements_are_alike_on_other_terminals(void **state)
{
    (void)state;
    assert_differ_in_every_theme(COLORS_NONE, false);
    for (ColorDepth depth = COLORS_8; depth <= COLORS_256; depth++) {
        assert_differ_in_every_theme(depth, false);
        assert_differ_in_every_theme(depth, true);
    }
}

static void a_sprite_is_made_smaller_without_losing_its_tips(void **state)
{
    (void)state;
    Figure diamond = {.medium = {"..#..", ".###.", "#####", ".###.", "..#.."}};
    figure_fill_sprites(&diamond);
    const char expected[COMPACT_SIDE][COMPACT_SIDE + 1] = {".#..", "####", ".##.", ".#.."};
    assert_memory_equal(diamond.compact, expected, sizeof expected);
}

static void a_theme_with_no_compact_sprite_keeps_its_own_shape(void **state)
{
    (void)state;
    Theme theme;
    const char *path =
        scratch_write("theme.json", "{\"candies\": {\"red\": {\"medium\": "
                                    "[\"#####\", \"#...#\", \"#...#\", \"#...#\", \"#####\"]}}}");
    assert_true(theme_load(&theme, path, &(Errors){0}));
    const char ring[COMPACT_SIDE][COMPACT_SIDE + 1] = {"####", "#..#", "#..#", "####"};
    assert_memory_equal(theme.candies[HUE_RED].compact, ring, sizeof ring);
}

/* A sketch in tiles of that size, at the top left. */
static Canvas draw_sketch(const Skin *skin, TileSize tiles, const char *sketch,
                          Highlights highlights, bool is_wild)
{
    const Board board = sketch_board(sketch);
    const Size size = grid_size(&board, tiles);
    Canvas canvas = picture_blank(skin, size.width, size.height + 1);
    grid_draw(grid_place(&board, tiles, (Rect){0, 0, size.width, size.height}),
              (Brush){&canvas, skin, tiles, NULL, is_wild}, &board, &highlights);
    return canvas;
}

static int count_pixels(const Canvas *canvas, Color color)
{
    int count = 0;
    for (int y = 0; y < 2 * canvas->height; y++)
        for (int x = 0; x < canvas->width; x++)
            count += canvas_pixel_color(canvas, x, y) == color;
    return count;
}

static void the_cursor_lies_over_ropes_and_nothing_else_has_its_colour(void **state)
{
    (void)state;
    Skin skin = picture_skin(COLORS_256, false);
    for (const Embedded *theme = embedded_themes; theme->name; theme++) {
        assert_true(theme_load(&skin.theme, theme->name, &(Errors){0}));
        for (TileSize tiles = TILES_SMALL; tiles <= TILES_LARGE; tiles++) {
            Canvas canvas = draw_sketch(&skin, tiles, "1 w, 1\nr=] r=], r|\n1 ri *\n",
                                        (Highlights){.cursor = cells_of(spot_at(1, 1))}, false);
            const int ring = 4 * tile_pitch(tiles).width, knots = 4;
            assert_int_equal(count_pixels(&canvas, skin_color(&skin, TINT_CURSOR)), ring - knots);
            assert_false(skin_colors_merge(&skin, skin_color(&skin, TINT_CURSOR),
                                           skin_color(&skin, TINT_SHINE)));
            canvas_free(&canvas);
        }
    }
}

static void a_hammer_and_a_wild_rainbow_have_looks_of_their_own(void **state)
{
    (void)state;
    for (int terminal = 0; terminal < 6; terminal++) {
        const Skin skin = picture_skin((ColorDepth)(terminal / 2), terminal % 2);
        for (TileSize tiles = TILES_TINY; tiles <= TILES_GIANT; tiles++) {
            Canvas pictures[3];
            for (int i = 0; i < 3; i++) {
                pictures[i] = draw_sketch(
                    &skin, tiles, "r g b\ng b r\nr g *\n",
                    (Highlights){.cursor = cells_of(spot_at(0, 1)), .is_aiming = i == 1}, i == 2);
            }
            assert_false(picture_equal(&pictures[0], &pictures[1]));
            assert_false(picture_equal(&pictures[0], &pictures[2]));
            for (int i = 0; i < 3; i++)
                canvas_free(&pictures[i]);
        }
    }
}

static void the_ends_of_a_portal_share_a_letter(void **state)
{
    (void)state;
    for (ColorDepth depth = COLORS_NONE; depth <= COLORS_256; depth++) {
        const Skin skin = picture_skin(depth, false);
        for (TileSize tiles = TILES_TINY; tiles <= TILES_GIANT; tiles++) {
            if (!skin_can_draw(&skin, tiles))
                continue;
            Canvas canvas =
                draw_sketch(&skin, tiles, "r(c3) g b(a3)\ng b r\nr g y\n", (Highlights){0}, false);
            char letters[8] = "";
            for (const char *c = picture_text(&canvas); *c; c++)
                if (strchr("abAB", *c))
                    text_append(letters, sizeof letters, "%c", *c);
            assert_string_equal(
                letters, brush_has_pixels(brush_of(NULL, &skin, tiles, NULL)) ? "abba" : "abBA");
            canvas_free(&canvas);
        }
    }
}

static void tiny_portals_in_ascii_keep_a_blank_between_them(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_NONE, true);
    Canvas canvas =
        draw_sketch(&skin, TILES_TINY, "r(a3) g(b3) b\ng b r\nr g y\n", (Highlights){0}, false);
    assert_non_null(strstr(picture_text(&canvas), "Oa Xb A"));
    canvas_free(&canvas);
}

static void jelly_shows_within_the_tile_of_a_block(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_256, false);
    for (TileSize tiles = TILES_TINY; tiles <= TILES_GIANT; tiles++) {
        Canvas canvas = draw_sketch(&skin, tiles, "r g b\ng 2j r\nr g y\n", (Highlights){0}, false);
        const int gutters = tiles == TILES_TINY ? 0 : 4 * tile_pitch(tiles).width;
        assert_true(count_pixels(&canvas, skin_color(&skin, TINT_JELLY)) > gutters);
        canvas_free(&canvas);
    }
}

static void screen_positions_lead_back_to_their_cells(void **state)
{
    (void)state;
    const Board board = board_undealt(4, 5);
    for (TileSize tiles = TILES_TINY; tiles <= TILES_GIANT; tiles++) {
        const Grid grid = grid_place(&board, tiles, (Rect){3, 2, 60, 30});
        Spot found;
        FOR_EACH_SPOT (spot, board.open) {
            const Rect rect = grid_rect(grid, spot);
            assert_true(grid_spot_at(grid, (Point){rect.x, rect.y}, &found) && found == spot);
            assert_true(grid_spot_at(grid,
                                     (Point){rect.x + rect.width - 1, rect.y + rect.height - 1},
                                     &found) &&
                        found == spot);
        }
        assert_false(
            grid_spot_at(grid, (Point){grid.rect.x + grid.rect.width, grid.rect.y}, &found));
    }
}

static void the_cursor_crosses_holes_and_reaches_islands(void **state)
{
    (void)state;
    const Board board = sketch_board("r _ g _\n"
                                     "b _ _ _\n"
                                     "_ _ _ y\n");
    Spot cursor = spot_at(0, 0);
    assert_false(grid_move_cursor(&board, &cursor, DIRECTION_LEFT));
    assert_true(grid_move_cursor(&board, &cursor, DIRECTION_RIGHT));
    assert_string_equal(spot_name(cursor).text, "c1");
    assert_true(grid_move_cursor(&board, &cursor, DIRECTION_DOWN));
    assert_string_equal(spot_name(cursor).text, "d3");
    assert_false(grid_move_cursor(&board, &cursor, DIRECTION_DOWN));
}

static void cells_are_described_in_words(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_256, false);
    const Board board = sketch_board("r=iijj gt3x] 4\n"
                                     "-(c3)  bfk>  *\n"
                                     "r      g     @\n");
    static const char *const words[] = {"a1  row-striped cherry, in ice ×2, on jelly ×2",
                                        "b1  lozenge, goes off in 3, exit, rope right",
                                        "c1  frosting ×4",
                                        "a2  empty, portal to c3",
                                        "b2  gumdrop fish, chained, belt right",
                                        "c2  rainbow",
                                        "a3  cherry",
                                        "b3  lozenge",
                                        "c3  cake, portal from a2"};
    const char *const *expected = words;
    FOR_EACH_SPOT (spot, board.open)
        assert_string_equal(describe_cell(&skin, &(Level){0}, &board, spot).text, *expected++);
}

static void what_lies_on_an_edge_shows_within_its_sample(void **state)
{
    (void)state;
    static const Cell samples[] = {{PIECE_EMPTY, .rope_right = true},
                                   {PIECE_EMPTY, .rope_down = true},
                                   {PIECE_EMPTY, .exit = true},
                                   {PIECE_EMPTY, .has_portal = true}};
    const Skin skin = picture_skin(COLORS_256, false);
    for (TileSize tiles = TILES_TINY; tiles <= TILES_GIANT; tiles++)
        for (const Cell *cell = samples; cell < samples + COUNT_OF(samples); cell++) {
            Canvas free_hand = picture_blank(&skin, 30, 15), bare = picture_blank(&skin, 30, 15);
            Canvas kept_in = picture_blank(&skin, 30, 15);
            const Size size = tile_size(tiles);
            const Point at = {2, 2};
            Canvas tile = canvas_clipped(&kept_in, (Rect){at.x, at.y, size.width, size.height});
            tile_draw_sample(brush_of(&free_hand, &skin, tiles, NULL), at, *cell);
            tile_draw_sample(brush_of(&tile, &skin, tiles, NULL), at, *cell);
            tile_draw_sample(brush_of(&bare, &skin, tiles, NULL), at, CELL_EMPTY);
            assert_true(picture_equal(&free_hand, &kept_in));
            assert_false(picture_equal(&kept_in, &bare));
            canvas_free(&free_hand);
            canvas_free(&kept_in);
            canvas_free(&bare);
        }
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_elements_are_alike_in_monochrome_ascii),
        cmocka_unit_test(no_two_elements_are_alike_on_other_terminals),
        cmocka_unit_test(a_sprite_is_made_smaller_without_losing_its_tips),
        scratch_test(a_theme_with_no_compact_sprite_keeps_its_own_shape),
        cmocka_unit_test(the_cursor_lies_over_ropes_and_nothing_else_has_its_colour),
        cmocka_unit_test(a_hammer_and_a_wild_rainbow_have_looks_of_their_own),
        cmocka_unit_test(the_ends_of_a_portal_share_a_letter),
        cmocka_unit_test(tiny_portals_in_ascii_keep_a_blank_between_them),
        cmocka_unit_test(jelly_shows_within_the_tile_of_a_block),
        cmocka_unit_test(what_lies_on_an_edge_shows_within_its_sample),
        cmocka_unit_test(screen_positions_lead_back_to_their_cells),
        cmocka_unit_test(the_cursor_crosses_holes_and_reaches_islands),
        cmocka_unit_test(cells_are_described_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
