/* The library of elements: its command, its manual and its example levels. */
#include <stdlib.h>

#include "base/file.h"
#include "base/text.h"
#include "format/level/element_library.h"
#include "format/pack_json.h"
#include "support/packs.h"

#define EXAMPLES "levels/example/elements.json"

#define FOR_EACH_READY(each)                                                                       \
    for (const Element *each = element_library()->items; /* NOLINT(*-parentheses) */               \
         (each) < element_library()->items + element_library()->count; (each)++)

static void the_list_and_the_manual_have_them_all(void **state)
{
    (void)state;
    size_t size;
    const char *page =
        scratch_keep(file_read("man/sweetfall-levels.5", MEBIBYTE, &size, &(Errors){0}));
    const char *manual = strstr(page, ".Ss The library"), *list = sweetfall("elements").out;
    assert_non_null(manual);
    FOR_EACH_READY(each)
    {
        assert_true(strstr(manual, scratch_keep(text_format("\n.Cm %s", each->name))) ||
                    strstr(manual, scratch_keep(text_format(" , %s", each->name))));
        assert_contains(list, scratch_keep(text_format("\n%s ", each->name)));
    }
}

static void a_printed_definition_reads_back_the_same(void **state)
{
    (void)state;
    FOR_EACH_READY(each)
    {
        const Ran printed = sweetfall("elements", each->name);
        const char *pack = scratch_keep(text_format("{\"elements\": %s}", printed.out));
        Pack loaded;
        Errors errors = {0};
        assert_true(pack_load(&loaded, scratch_write("copy.json", pack), &errors));
        const Level level = pack_level(&loaded, 0);
        const Element *copy =
            element_of(&level.elements, element_named(&level.elements, each->name));
        assert_false(copy->is_from_library);
        assert_memory_equal(&copy->look, &each->look, sizeof(Figure));
        assert_string_equal(copy->help, each->help);
        assert_int_equal(copy->hit_by, each->hit_by);
        pack_free(&loaded);
    }
}

static void an_unknown_name_prints_nothing_but_the_nearest(void **state)
{
    (void)state;
    const Ran ran = sweetfall("elements", "crate", "canon");
    assert_int_equal(ran.status, 1);
    assert_string_equal(ran.out, "");
    assert_contains(ran.err, "did you mean \"cannon\"?");
}

static void each_has_a_look_and_a_help_of_its_own(void **state)
{
    (void)state;
    FOR_EACH_READY(each)
    {
        assert_true(*each->help && **each->look.medium && **each->look.large);
        for (const Element *other = element_library()->items; other < each; other++) {
            assert_int_not_equal(each->look.glyph, other->look.glyph);
            assert_int_not_equal(each->look.ascii, other->look.ascii);
        }
    }
}

static void each_has_an_example_that_the_bot_wins(void **state)
{
    (void)state;
    assert_int_equal(sweetfall("check", "--strict", EXAMPLES).status, 0);
    FOR_EACH_READY(each)
    {
        const Ran ran =
            sweetfall("sim", EXAMPLES, "--level", each->name, "--games", "20", "--json");
        cJSON *report = cJSON_Parse(ran.out);
        assert_true(cJSON_GetNumberValue(cJSON_GetObjectItem(report, "wins")) >= 8);
        cJSON_Delete(report);
    }
}

static const char *without_folder(const char *text)
{
    const char *folder = scratch_path("");
    char *shorter = scratch_keep(text_copy(text));
    for (char *at = shorter; (at = strstr(at, folder));)
        memmove(at, at + strlen(folder), strlen(at + strlen(folder)) + 1);
    return shorter;
}

static void a_pack_reads_the_same_before_the_library_is_read(void **state)
{
    (void)state;
    static const char *const packs[] = {
        "{'obstacles': [{'type': 'redbox', 'count': 2}], 'goals': [{'type': 'box'}]}",
        "{'defaults': {'legend': {'A': {'sand': 1}}}, 'levels': [{}]}",
        "{'levels': [{}, {'triggers': [{'when': 'move', 'hit': 'crate'}]}]}",
        "{'elements': {'crate': {'layers': 9}}, 'legend': {'A': {'crate': 9}}}",
        "{'legend': {'A': {'crate': 9}, 'B': {'crat': 1}}, 'moveLimit': 0}",
    };
    element_library();
    for (size_t i = 0; i < COUNT_OF(packs); i++) {
        const char *faults = packs_faults(packs[i]);
        assert_int_equal(*faults != '\0', i + 1 == COUNT_OF(packs));
        const Ran fresh = sweetfall("check", "--quick", scratch_write("p.json", quoted(packs[i])));
        assert_int_equal(fresh.status, *faults != '\0');
        assert_string_equal(without_folder(fresh.err), faults);
    }
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(the_list_and_the_manual_have_them_all),
        scratch_test(a_printed_definition_reads_back_the_same),
        scratch_test(an_unknown_name_prints_nothing_but_the_nearest),
        scratch_test(each_has_a_look_and_a_help_of_its_own),
        scratch_test(each_has_an_example_that_the_bot_wins),
        scratch_test(a_pack_reads_the_same_before_the_library_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
