/* Goals in words, and what the panel and the strip name. */
#include "base/text.h"
#include "format/installed_packs.h"
#include "format/theme_search.h"
#include "support/packs.h"
#include "support/picture.h"
#include "support/scratch.h"
#include "support/test.h"
#include "view/glossary.h"
#include "view/goal_words.h"

#define ONE_A "'startingPattern': ['.....', '..A..', '.....'], 'legend': {'A': {'ox': 1}}"
#define TWO_A "'startingPattern': ['.....', '.A.A.', '.....'], 'legend': {'A': {'ox': 1}}"

static void a_goal_is_good_english_with_a_plural_or_without(void **state)
{
    (void)state;
    static const char *const cases[][4] = {
        {TWO_A, "'look': {'plural': 'oxen'}", "'ox', 'count': 2", "clear 2 oxen"},
        {TWO_A, "'look': {'plural': 'oxen'}", "'ox', 'count': 1", "clear 1 ox"},
        {TWO_A, "'look': {'plural': 'oxen'}", "'ox'", "clear all oxen"},
        {ONE_A, "'look': {'plural': 'oxen'}", "'ox'", "clear the ox"},
        {TWO_A, "", "'ox', 'count': 2", "clear ox ×2"},
        {TWO_A, "", "'ox'", "clear ox (all)"},
        {TWO_A, "'countsAs': 'beast', 'look': {'plural': 'beasts'}", "'beast'", "clear all beasts"},
        {ONE_A, "'endless': true", "'ox', 'count': 5", "hit the ox 5 times"},
        {TWO_A, "'slot': 'floor', 'spreads': true", "'ox', 'count': 9", "spread ox over 9 cells"},
        {TWO_A, "", "'red', 'count': 25", "clear 25 cherries"},
        {TWO_A, "", "'rainbow', 'count': 2", "fire 2 rainbows"},
        {TWO_A, "", "'striped', 'count': 3", "fire 3 striped"},
    };
    const Skin skin = picture_skin(COLORS_256, false);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Level *level = level_written(scratch_keep(
            text_format("{'moveLimit': 9, %s, 'elements': {'ox': {%s}}, 'goals': [{'type': %s}]}",
                        cases[i][0], cases[i][1], cases[i][2])));
        assert_string_equal(goal_words_order(&skin, level, 0, level->goals[0].count).text,
                            cases[i][3]);
    }
}

static void a_theme_that_renames_a_candy_drops_its_old_plural(void **state)
{
    (void)state;
    Skin skin = picture_skin(COLORS_256, false);
    const char *path = scratch_write("t.json", "{\"candies\": {\"red\": {\"name\": \"plum\"}}}");
    assert_true(theme_load(&skin.theme, path, &(Errors){0}));
    const Level *level = level_written("{'moveLimit': 9, 'goals': [{'type': 'red', 'count': 4}]}");
    assert_string_equal(goal_words_order(&skin, level, 0, 4).text, "clear plum ×4");
}

static void assert_plurals_are_given(const Pack *pack, const Skin *skin)
{
    for (size_t i = 0; i < pack->count; i++) {
        const Level level = pack_level(pack, i);
        for (int goal = 0; goal < level.goal_count; goal++)
            assert_null(strstr(goal_words_order(skin, &level, goal, 2).text, "×"));
    }
}

static void every_built_in_goal_has_its_plural_in_every_theme(void **state)
{
    (void)state;
    InstalledPacks packs = installed_packs_load_built_in();
    Pack expedition = installed_packs_load_expedition();
    Skin skin = picture_skin(COLORS_256, false);
    for (const Embedded *theme = embedded_themes; theme->name; theme++) {
        assert_true(theme_load(&skin.theme, theme->name, &(Errors){0}));
        for (size_t i = 0; i < packs.count; i++)
            assert_plurals_are_given(&packs.items[i], &skin);
        assert_plurals_are_given(&expedition, &skin);
    }
    pack_free(&expedition);
    installed_packs_free(&packs);
}

static const char *screen_of(const Level *level, ColorDepth depth, Size window)
{
    const Skin skin = picture_skin(depth, false);
    Game game;
    game_start(&game, level, 1, level->boosters);
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    Canvas canvas = picture_blank(&skin, window.width, window.height);
    stage_draw(stage, &canvas, &(StageCaptions){.hides_cursor = true}, (Moment){.now = 5000});
    const char *text = picture_text(&canvas);
    canvas_free(&canvas);
    stage_free(stage);
    return text;
}

static void the_screen_names_the_goals_and_all_else_on_the_board(void **state)
{
    (void)state;
    static const Size windows[] = {{40, 20}, {80, 24}, {120, 40}, {200, 55}};
    const Level *level = level_written(
        "{'moveLimit': 9, 'goals': [{'type': 'moth'}], 'legend': {'A': {'moth': 1}},"
        " 'elements': {'moth': {'look': {'plural': 'deathwatch moths'}}},"
        " 'startingPattern': ['...........', '.A.......A.', '...........', '....i.1....',"
        " '...........', '...........', '...........', '...........', '...........']}");
    assert_int_equal(glossary_sights(level).count, 2);
    for (ColorDepth depth = COLORS_NONE; depth <= COLORS_256; depth++)
        for (size_t i = 0; i < COUNT_OF(windows); i++) {
            const char *text = screen_of(level, depth, windows[i]);
            assert_contains(text, "deathwatch");
            assert_contains(text, " ice");
            assert_contains(text, " frosting");
            if (i > 0) /* a strip has no verbs */
                assert_contains(text, "clear");
        }
}

static void the_key_shows_each_thickness_as_it_is_laid(void **state)
{
    (void)state;
    const Level *level =
        level_written("{'moveLimit': 9, 'goals': [{'type': 'jelly'}, {'type': 'ice'}],"
                      " 'startingPattern': ['.....', '.jJI.', '.....']}");
    assert_int_equal(glossary_goal_sample(level, 0).stacks[SLOT_FLOOR].layers, 1);
    assert_int_equal(glossary_goal_sample(level, 1).stacks[SLOT_COVER].layers, 2);
    assert_contains(screen_of(level, COLORS_NONE, (Size){40, 20}), "▒·▒ jelly ×2");
    assert_contains(screen_of(level, COLORS_256, (Size){120, 40}), "jelly ×2");
}

/* The runs of pixels down a column that are not the background's. */
static int count_shapes(const Canvas *canvas, Color background, int x, int from_row, int to_row)
{
    int count = 0;
    bool was_inside = false;
    for (int y = 2 * from_row; y < 2 * to_row; y++) {
        const bool is_inside = canvas_pixel_color(canvas, x, y) != background;
        count += is_inside && !was_inside;
        was_inside = is_inside;
    }
    return count;
}

static void the_icons_of_the_panel_do_not_touch(void **state)
{
    (void)state;
    static const Size windows[] = {{80, 24}, {120, 40}};
    const Skin skin = picture_skin(COLORS_256, false);
    const Level *level = level_written(
        "{'moveLimit': 9, 'goals': [{'type': 'frosting'}, {'type': 'jelly'}, {'type': "
        "'chocolate'}],"
        " 'startingPattern': ['...........', '.1.j.c.....', '...........', '...........',"
        " '...........', '...........', '...........', '...........', '...........']}");
    Game game;
    game_start(&game, level, 1, level->boosters);
    Stage *stage = stage_new(&skin, &game, (Moment){0});
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        Canvas canvas = picture_of(stage, windows[i], (Moment){.now = 5000});
        const Rect panel = stage_layout(stage)->panel;
        int heading = panel.y;
        while (canvas_at(&canvas, panel.x, heading)->text[0] != L'G')
            heading++;
        assert_int_equal(count_shapes(&canvas, skin_color(&skin, TINT_BACKGROUND), panel.x,
                                      heading + 1, panel.y + panel.height),
                         3);
        canvas_free(&canvas);
    }
    stage_free(stage);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_goal_is_good_english_with_a_plural_or_without),
        scratch_test(a_theme_that_renames_a_candy_drops_its_old_plural),
        scratch_test(every_built_in_goal_has_its_plural_in_every_theme),
        scratch_test(the_screen_names_the_goals_and_all_else_on_the_board),
        scratch_test(the_key_shows_each_thickness_as_it_is_laid),
        scratch_test(the_icons_of_the_panel_do_not_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
