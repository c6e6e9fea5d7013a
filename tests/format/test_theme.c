#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/text.h"
#include "format/theme_search.h"
#include "support/scratch.h"
#include "support/test.h"

static Theme load(const char *name)
{
    Theme theme;
    Errors errors = {0};
    if (!theme_load(&theme, name, &errors))
        fail_msg("%s", errors.items[0]);
    return theme;
}

static void assert_refused(const char *name, const char *message)
{
    Theme theme;
    Errors errors = {0};
    assert_false(theme_load(&theme, name, &errors));
    if (!strstr(errors.items[0], message))
        fail_msg("\"%s\" lacks \"%s\"", errors.items[0], message);
    assert_int_equal(theme.tints[TINT_ACCENT].rich, load(THEME_DEFAULT).tints[TINT_ACCENT].rich);
    errors_free(&errors);
}

static void built_in_themes_give_each_hue_its_own_colour_and_shape(void **state)
{
    (void)state;
    for (const Embedded *file = embedded_themes; file->name; file++) {
        const Theme theme = load(file->name);
        for (const Figure *a = &theme.candies[HUE_RED]; a < theme.candies + HUE_COUNT; a++)
            for (const Figure *b = &theme.candies[HUE_RED]; b < a; b++) {
                assert_int_not_equal(a->color.rich, b->color.rich);
                assert_int_not_equal(a->color.basic, b->color.basic);
                assert_string_not_equal(a->name, b->name);
                assert_memory_not_equal(a->art, b->art, sizeof a->art);
                assert_memory_not_equal(a->large, b->large, sizeof a->large);
            }
    }
}

static void a_theme_changes_only_what_it_names(void **state)
{
    (void)state;
    const Theme light = load("light");
    const Theme theme = load(scratch_write(
        "mine.json", "\xef\xbb\xbf{\"candies\": {\"RED\": {\"name\": \"イチゴ\\u001b\", \"glyph\": "
                     "\" ø \", \"dark\": null}},\r\n"
                     "\"colors\": {\"text\": \"#FF8700\", \"dim\": [\"99\", \"Red\"], \"panel\": "
                     "\"default\", \"faint\": \"#303030\"}, \"base\": \"light\"}"));
    assert_string_equal(theme.candies[HUE_RED].name, "イチゴ?");
    assert_int_equal(theme.candies[HUE_RED].glyph, L'ø');
    assert_int_equal(theme.candies[HUE_RED].dark.rich, light.candies[HUE_RED].dark.rich);
    assert_int_equal(theme.tints[TINT_TEXT].rich, 208);
    assert_int_equal(theme.tints[TINT_TEXT].basic, light.tints[TINT_TEXT].basic);
    assert_int_equal(theme.tints[TINT_FAINT].rich, 236);
    assert_int_equal(theme.tints[TINT_DIM].rich, 99);
    assert_int_equal(theme.tints[TINT_DIM].basic, 1);
    assert_int_equal(theme.tints[TINT_PANEL].rich, -1);
    assert_int_equal(theme.tints[TINT_PANEL].basic, -1);
}

static void themes_are_found_by_name(void **state)
{
    (void)state;
    scratch_write("data/sweetfall/themes/dusk.json", "{\"colors\": {\"accent\": 1}}");
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    assert_int_equal(load("dusk").tints[TINT_ACCENT].rich, 1);
    assert_string_equal(load("GEMS").candies[HUE_RED].name, "ruby");
    assert_refused("gem", "did you mean \"gems\"?");
    assert_refused("nothing-like-it", "candy, colorblind, gems, light and terminal");
    assert_refused("missing.json", "missing.json: ");
}

static void the_users_themes_follow_the_built_in_ones(void **state)
{
    (void)state;
    scratch_write("data [old]/sweetfall/themes/dusk.json", "{}");
    scratch_write("data [old]/sweetfall/themes/gems.json", "{}");
    scratch_write("data [old]/sweetfall/themes/folder.json/inside", "");
    setenv("XDG_DATA_HOME", scratch_path("data [old]"), true);
    assert_string_equal(scratch_keep(theme_beside("terminal", 1, "candy")), "dusk");
    assert_string_equal(scratch_keep(theme_beside("dusk", 1, "candy")), "candy");
    assert_string_equal(scratch_keep(theme_beside("candy", -1, "./own.json")), "./own.json");
}

static void faults_name_their_place_and_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"{\"colors\": {\"accent\": 1,}}", "bad.json:1:"},
        {"[]", "must be an object"},
        {"{\"format\": 2}", "needs a newer sweetfall"},
        {"{\"base\": \"dark\"}", "base must be"},
        {"{\"colors\": {\"accent\": 1, \"backgrund\": 1}}", "did you mean \"background\"?"},
        {"{\"colors\": {\"text\": 256}}", "colors.text must be a whole number from 0 to 255"},
        {"{\"colors\": {\"text\": \"#12345\"}}", "colors.text must be"},
        {"{\"colors\": {\"text\": [1, \"pink\"]}}", "colors.text[1]"},
        {"{\"candies\": {\"red\": {\"glyph\": \"🍒\"}}}",
         "candies.red.glyph must be one character that is one column wide"},
        {"{\"candies\": {\"red\": {\"glyph\": \"\\u001b\"}}}", "one column wide"},
        {"{\"candies\": {\"red\": {\"glyph\": \"\\u2665\\ufe0f\"}}}", "one column wide"},
        {"{\"candies\": {\"red\": {\"ascii\": \"é\"}}}", "one ASCII character"},
        {"{\"candies\": {\"red\": {\"glyph\": \"◆\"}}}", "red and green have the same \"glyph\""},
        {"{\"candies\": {\"red\": {\"medium\": [\"#####\"]}}}", "candies.red.medium"},
        {"{\"candies\": {\"red\": {\"art\": [\"12345\", \"123456\", \"12345\"]}}}",
         "art[1] must be 5 ASCII characters"},
        {"{\"candies\": {\"red\": {\"medium\": [\"....x\", \"\", \"\", \"\", \"\"]}}}",
         "medium[0] must be 5 characters out of .#+-"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(scratch_write("bad.json", cases[i][0]), cases[i][1]);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_themes_give_each_hue_its_own_colour_and_shape),
        scratch_test(a_theme_changes_only_what_it_names),
        scratch_test(themes_are_found_by_name),
        scratch_test(the_users_themes_follow_the_built_in_ones),
        scratch_test(faults_name_their_place_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
