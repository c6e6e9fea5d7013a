/* A level's own elements, on the screen and in words. */
#include "base/text.h"
#include "format/installed_packs.h"
#include "format/theme_search.h"
#include "support/packs.h"
#include "support/picture.h"
#include "view/describe.h"
#include "view/figures.h"
#include "view/glossary.h"
#include "view/grid.h"

static const Element *named(const Level *level, const char *name)
{
    return element_of(&level->elements, element_named(&level->elements, name));
}

static void assert_unlike(const Figure *a, const Figure *b)
{
    assert_int_not_equal(a->glyph, b->glyph);
    assert_int_not_equal(a->ascii, b->ascii);
    assert_int_not_equal(a->color.rich, b->color.rich);
    assert_memory_not_equal(a->medium, b->medium, sizeof a->medium);
    assert_memory_not_equal(a->large, b->large, sizeof a->large);
}

static void made_up_looks_differ_from_each_other_and_from_candies(void **state)
{
    (void)state;
    static const char *const kinds[] = {"", "'moves': true", "'slot': 'cover'", "'slot': 'floor'",
                                        "'slot': 'buried'"};
    const Skin skin = picture_skin(COLORS_256, false);
    for (size_t mix = 0; mix <= COUNT_OF(kinds);
         mix++) { /* all of each kind, and then some of each */
        char text[2048] = "";
        for (size_t i = 0; i < DEFINED_ELEMENT_MAX; i++)
            text_append(text, sizeof text, "%s'e%zu': {%s}", i ? "," : "", i,
                        kinds[mix < COUNT_OF(kinds) ? mix : i % mix]);
        const Elements *elements =
            &level_written(scratch_keep(text_format("{'elements': {%s}}", text)))->elements;
        Figure seen[HUE_COUNT + DEFINED_ELEMENT_MAX];
        memcpy(seen, skin.theme.candies, sizeof skin.theme.candies);
        for (int i = 0; i < DEFINED_ELEMENT_MAX; i++) {
            seen[HUE_COUNT + i] =
                figure_of_element(&skin, elements, (ElementId)(built_in_element_count + i));
            for (int other = 0; other < HUE_COUNT + i; other++)
                assert_unlike(&seen[HUE_COUNT + i], &seen[other]);
        }
    }
}

static void what_a_look_leaves_out_follows_from_what_it_gives(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_256, false);
    const Level *level = level_written("{'elements': {'a': {'look': {'color': '#00d700', 'medium': "
                                       "['*****', '#####', '#####', '#####', '.....']}}}}");
    const Figure figure = figure_of_element(&skin, &level->elements, built_in_element_count);
    assert_int_equal(figure.color.rich, 40);
    assert_int_equal(figure.color.basic, 2);
    assert_int_equal(figure.dark.rich, 34);
    assert_string_equal(figure.large[0], "*******");
    assert_string_equal(figure.large[6], ".......");
    assert_contains(packs_faults("{'elements': {'a': {'look': {'glyph': 'ab'}}}}"), "glyph");
}

static void one_with_no_help_is_explained_from_its_properties(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"'moves': true, 'layers': 2",
         "Falls and swaps. Match beside it or blast it, once for each layer."},
        {"'hitBy': ['blast'], 'stopsBlast': true", "Only a blast hits it. Stops a stripe's beam."},
        {"'hitBy': []", "Nothing removes it."},
        {"'slot': 'cover', 'hitBy': ['match'], 'hitByColor': 'red'",
         "Holds its piece still. Match cherry under it (blasts do nothing)."},
        {"'slot': 'buried', 'size': [1, 3], 'countsAs': 'shell'",
         "One thing of 1×3 cells. Clear all that lies over it to dig it up. Counts as shell."},
        {"'endless': true, 'onHit': {'place': {'special': 'row'}, 'count': 2, 'radius': 1}",
         "Match beside it or blast it; it stays, and each hit counts. When hit, it puts "
         "row-striped candy on 2 cells within 1 cell."},
        {"'onMove': {'grow': true}",
         "Match beside it or blast it. After each move, unless one was hit, it grows."},
        {"'onGone': {'line': 'cross', 'hit': 'red'}",
         "Match beside it or blast it. As it goes, it blasts its row and column and hits every "
         "cherry."},
        {"'help': 'Mine.'", "Mine."},
    };
    const Skin skin = picture_skin(COLORS_256, false);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Level *level =
            level_written(scratch_keep(text_format("{'elements': {'a': {%s}}}", cases[i][0])));
        assert_string_equal(describe_element(&skin, level, named(level, "a")).text, cases[i][1]);
    }
}

static void a_trick_is_explained_from_its_keys(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"'name': 'Pip'", ""},
        {"'name': 'Pip', 'trick': {'hit': 'red', 'every': 3}",
         "Every 3 rounds, Pip hits every cherry. That scores for Pip."},
        {"'trick': {'line': 'row'}, 'trickFrom': 'ice'",
         "Each round, each ice blasts its row. That scores for the rival."},
        {"'trick': {'place': {'ice': 1}, 'count': 2}",
         "Each round, the rival puts ice on 2 cells."},
    };
    const Skin skin = picture_skin(COLORS_256, false);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Level *level = level_written(
            scratch_keep(text_format("{'mode': 'duel', 'rival': {%s}}", cases[i][0])));
        assert_string_equal(describe_trick(&skin, level).text, cases[i][1]);
    }
}

static void a_trigger_is_explained_from_its_keys(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"'when': 'clear', 'of': 'red', 'every': 10, 'points': 50, 'line': 'row'",
         "At each cherry cleared, one time in 10, it scores 50 and blasts its row."},
        {"'when': 'wave', 'fromWave': 3, 'multiplier': 0.25",
         "At each wave from a move's wave 3 on, it adds 0.25 to the multiplier."},
        {"'when': 'make', 'least': 2, 'moves': 1, 'max': 3",
         "At each wave with 2× special made, it gives 1 move. At most 3× a game."},
        {"'when': 'hit', 'place': {'ice': 1}, 'on': 'red', 'perMove': 1",
         "At each obstacle hit, it puts ice on every cherry. At most 1× a move."},
    };
    const Skin skin = picture_skin(COLORS_256, false);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Level *level = level_written(
            scratch_keep(text_format("{'moveLimit': 9, 'triggers': [{%s}]}", cases[i][0])));
        assert_string_equal(describe_trigger(&skin, level, level->triggers.items).text,
                            cases[i][1]);
    }
}

/* A level whose second row starts with the cell A, and whose third starts with B. */
static const Level *level_with(const char *a, const char *b)
{
    return level_written(scratch_keep(text_format(
        "{'elements': {'box': {'layers': 9}, 'jar': {'layers': 9}, 'tall': {'size': [1, 2], "
        "'layers': 3},"
        "  'lid': {'slot': 'cover', 'layers': 9}, 'mud': {'slot': 'floor', 'layers': 9},"
        "  'tar': {'slot': 'floor'}, 'gem': {'slot': 'buried'}},"
        " 'wildRainbow': true, 'sources': {'gun': {'drops': [{'cell': {'special': 'row'}, 'every': "
        "12}]}},"
        " 'startingPattern': ['.....', 'A....', 'B....', '.....', '.....'], 'legend': {'A': {%s}, "
        "'B': {%s}}}",
        a, b)));
}

static Canvas draw_pattern(const Level *level, const Skin *skin, TileSize tiles)
{
    Canvas canvas = picture_blank(skin, 44, 22);
    const Grid grid = grid_place(&level->pattern, tiles, canvas_rect(&canvas));
    grid_draw(grid, grid_brush(grid, &canvas, skin, &level->elements), &level->pattern,
              &(Highlights){0});
    assert_picture_sound(&canvas, skin);
    return canvas;
}

static void assert_all_differ(const Level *const levels[], size_t count, const Skin *skin,
                              TileSize tiles)
{
    for (size_t i = 0; i < count; i++) {
        Canvas one = draw_pattern(levels[i], skin, tiles);
        for (size_t j = 0; j < i; j++) {
            Canvas other = draw_pattern(levels[j], skin, tiles);
            if (picture_equal(&one, &other))
                fail_msg("cells %zu and %zu look alike:\n%s", j, i, picture_text(&one));
            canvas_free(&other);
        }
        canvas_free(&one);
    }
}

static void every_cell_looks_different_on_every_terminal(void **state)
{
    (void)state;
    static const char *const cells[][2] = {
        {"", ""},
        {"'piece': 'hole'", ""},
        {"'piece': 'wall'", ""},
        {"'source': true", ""},
        {"'source': 'gun'", ""},
        {"'box': 1", ""},
        {"'box': 8", ""},
        {"'box': 9", ""},
        {"'jar': 9", ""},
        {"'lid': 1", ""},
        {"'lid': 8", ""},
        {"'lid': 9", ""},
        {"'lid': 1, 'color': 'red'", ""},
        {"'lid': 1, 'box': 8", ""},
        {"'lid': 1, 'box': 9", ""},
        {"'lid': 1, 'jar': 9", ""},
        {"'chain': 1, 'box': 8", ""},
        {"'chain': 1, 'box': 9", ""},
        {"'mud': 1", ""},
        {"'mud': 8", ""},
        {"'mud': 9", ""},
        {"'tar': 1", ""},
        {"'mud': 1, 'gem': 1", ""},
        {"'tall': 2", "'tall': 2"},
        {"'tall': 3", "'tall': 3"},
    };
    const Level *levels[COUNT_OF(cells)];
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        levels[i] = level_with(cells[i][0], cells[i][1]);
    for (int terminal = 0; terminal < 6; terminal++) {
        const Skin skin = picture_skin((ColorDepth)(terminal / 2), terminal % 2);
        for (TileSize tiles = TILES_TINY; tiles <= TILES_LARGE; tiles++)
            if (skin_can_draw(&skin, tiles))
                assert_all_differ(levels, COUNT_OF(cells), &skin, tiles);
    }
}

static void a_tiny_tile_in_plain_ascii_keeps_a_blank_beside_it(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_NONE, true);
    const Level *level =
        level_with("'color': 'red', 'mud': 2, 'gem': 1", "'box': 1, 'mud': 1, 'gem': 1");
    Canvas canvas = draw_pattern(level, &skin, TILES_TINY);
    const Grid grid = grid_place(&level->pattern, TILES_TINY, canvas_rect(&canvas));
    for (int row = 1; row <= 2; row++) {
        const Rect tile = grid_rect(grid, spot_at(row, 0));
        const Glyph *glyphs = canvas_at(&canvas, tile.x, tile.y);
        assert_true(glyphs[0].text[0] != L' ' && glyphs[1].style.attrs & ATTR_UNDERLINE);
        assert_int_equal(glyphs[2].text[0], L' ');
    }
    canvas_free(&canvas);
}

static void a_thing_of_many_cells_is_one_picture(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_NONE, false);
    Canvas canvas = draw_pattern(level_with("'tall': 3", "'tall': 3"), &skin, TILES_SMALL);
    const char *text = picture_text(&canvas);
    assert_contains(text, "╭─╮");
    assert_contains(text, "╰3╯");
    assert_ptr_equal(strchr(text, '3'), strrchr(text, '3'));
    canvas_free(&canvas);
}

static void a_buried_thing_is_outlined_in_the_colour_of_its_goal(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_256, false);
    const Level *level = level_written(
        "{'elements': {'sand': {'slot': 'floor'}, 'a': {'slot': 'buried', 'countsAs': 'shell'},"
        "  'b': {'slot': 'buried', 'size': [2, 1], 'countsAs': 'shell'}},"
        " 'startingPattern': ['.....', '.BB..', '.....'], 'legend': {'B': {'sand': 1, 'b': 1}}}");
    const Figure icon =
        figure_of_element(&skin, &level->elements, element_named(&level->elements, "a"));
    for (TileSize tiles = TILES_SMALL; tiles <= TILES_LARGE; tiles++) {
        Canvas canvas = draw_pattern(level, &skin, tiles);
        const Grid grid = grid_place(&level->pattern, tiles, canvas_rect(&canvas));
        const Pixel at = grid_pixel(grid, spot_at(1, 1));
        const int side = tile_pitch(tiles).width;
        for (int cells = 0; cells <= 2; cells++) /* at its two ends, and not between its cells */
            assert_int_equal(canvas_pixel_color(&canvas, at.x - 1 + cells * side, at.y + 2) ==
                                 icon.dark.rich,
                             cells != 1);
        canvas_free(&canvas);
    }
}

static void the_drift_of_the_dunes_shows_behind_a_candy_in_every_theme(void **state)
{
    (void)state;
    Pack dunes = installed_packs_load_embedded(installed_packs_built_in_file("dunes"));
    const Level level = pack_level(&dunes, 0);
    const Cell candy = {PIECE_CANDY, .hue = HUE_YELLOW};
    Skin skin = picture_skin(COLORS_256, false);
    for (const Embedded *theme = embedded_themes; theme->name; theme++)
        for (int layers = 1; layers <= 2; layers++) {
            assert_true(theme_load(&skin.theme, theme->name, &(Errors){0}));
            Canvas canvas = picture_blank(&skin, 8, 4);
            tile_draw_sample(
                brush_of(&canvas, &skin, TILES_LARGE, &level.elements), (Point){0},
                cell_with(&level.elements, candy, element_named(&level.elements, "drift"), layers));
            /* The sprite's bare corner, and the gutter beside it. */
            assert_int_equal(canvas_pixel_color(&canvas, 6, 1), canvas_pixel_color(&canvas, 7, 1));
            canvas_free(&canvas);
        }
    pack_free(&dunes);
}

static void a_strip_with_no_colour_explains_its_numbers_and_underlines(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_NONE, false);
    const Level *level = level_written(
        "{'elements': {'mud': {'slot': 'floor', 'layers': 2}, 'gem': {'slot': 'buried'}},"
        " 'goals': [{'type': 'gem'}], 'moveLimit': 9, 'legend': {'A': {'mud': 2, 'gem': 1}},"
        " 'startingPattern': ['A..........', '...........', '...........']}");
    Game game;
    game_start(&game, level, 1, (Boosters){0});
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    Canvas canvas = picture_of(stage, (Size){40, 20}, (Moment){.now = 60000});
    assert_contains(picture_text(&canvas), "2·  mud  2●  over gem");
    assert_contains(picture_text(&canvas), "∴·  mud ×1");
    const Rect strip = stage_layout(stage)->panel;
    assert_true(canvas_at(&canvas, strip.x + 1, strip.y + 1)->style.attrs & ATTR_UNDERLINE);
    assert_true(canvas_at(&canvas, strip.x + 26, strip.y + 1)->style.attrs & ATTR_UNDERLINE);
    canvas_free(&canvas);
    stage_free(stage);
}

static void the_status_line_and_the_help_name_all_that_is_there(void **state)
{
    (void)state;
    const Skin skin = picture_skin(COLORS_256, false);
    const Level *level =
        level_with("'lid': 2, 'box': 3, 'mud': 2, 'gem': 1, 'source': 'gun'", "'piece': 'wall'");
    assert_string_equal(describe_cell(&skin, level, &level->pattern, spot_at(1, 0)).text,
                        "a2  box ×3, in lid ×2, on mud ×2, over gem, source gun");
    Game game;
    game_start(&game, level, 1, level->boosters);
    Glossary glossary = {0};
    glossary_of_swap(&skin, &game, &glossary);
    char all[4096] = "";
    for (int i = 0; i < glossary.count; i++)
        text_append(all, sizeof all, "\n%s: %s", glossary.entries[i].name,
                    glossary.entries[i].help);
    assert_contains(all, "\ngem: Clear all");
    assert_contains(all, "\nwild rainbow: ");
    assert_contains(all, "\nwall: ");
    assert_contains(all, "\ngun: Drops row-striped candy as 1 piece in 12.");
    assert_null(strstr(all, "\njar: "));
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(made_up_looks_differ_from_each_other_and_from_candies),
        scratch_test(what_a_look_leaves_out_follows_from_what_it_gives),
        scratch_test(one_with_no_help_is_explained_from_its_properties),
        scratch_test(a_trick_is_explained_from_its_keys),
        scratch_test(a_trigger_is_explained_from_its_keys),
        scratch_test(every_cell_looks_different_on_every_terminal),
        scratch_test(a_tiny_tile_in_plain_ascii_keeps_a_blank_beside_it),
        scratch_test(a_thing_of_many_cells_is_one_picture),
        scratch_test(a_buried_thing_is_outlined_in_the_colour_of_its_goal),
        scratch_test(the_drift_of_the_dunes_shows_behind_a_candy_in_every_theme),
        scratch_test(a_strip_with_no_colour_explains_its_numbers_and_underlines),
        scratch_test(the_status_line_and_the_help_name_all_that_is_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
