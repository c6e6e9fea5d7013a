#include <stdlib.h>
#include <string.h>

#include "base/errors.h"
#include "base/text.h"
#include "support/test.h"

static void assert_defused(const char *text, const char *expected)
{
    char *copy = text_format("%s", text);
    text_defuse(copy);
    assert_string_equal(copy, expected);
    free(copy);
}

static void text_in_any_script_is_left_alone(void **state)
{
    (void)state;
    const char *const texts[] = {"", "Jam Jar", "Crème brûlée", "飴の雨", "حلوى", "🍬"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_defused(texts[i], texts[i]);
}

static void control_characters_are_defused(void **state)
{
    (void)state;
    assert_defused("\033[2Ja\tb\r\n\177", "?[2Ja?b???");
    assert_defused("é\xc2\x9bé", "é?é");
    assert_defused("\xe2\x80\xaenosj\xe2\x80\xac \xe2\x81\xa7\xe2\x81\xa9", "?nosj? ??");
}

static void each_invalid_byte_is_defused(void **state)
{
    (void)state;
    assert_defused("caf\xe9 noir", "caf? noir");
    assert_defused("\x9bm", "?m");
    assert_defused("overlong \xc0\x9b", "overlong ??");
    assert_defused("surrogate \xed\xa0\x80", "surrogate ???");
    assert_defused("past the last \xf4\x90\x80\x80", "past the last ????");
    assert_defused("cut short \xe9\xa3", "cut short ??");
}

static void formatted_text_may_be_long(void **state)
{
    (void)state;
    char *text = text_format("%*d", 100000, 42);
    assert_int_equal(strlen(text), 100000);
    assert_string_equal(text + 99997, " 42");
    free(text);
}

static void a_word_is_found_whole_in_any_case(void **state)
{
    (void)state;
    const char *const names[] = {NULL, "red", "green"};
    assert_int_equal(text_find("red", names, 3), 1);
    assert_int_equal(text_find("GreeN", names, 3), 2);
    assert_int_equal(text_find("green", names, 2), -1);
    assert_int_equal(text_find("re", names, 3), -1);
    assert_int_equal(text_find("", names, 3), -1);
}

static void an_error_names_its_place_and_is_safe_to_show(void **state)
{
    (void)state;
    Errors errors = {0};
    assert_false(errors_add(&errors, "%d faults", 2));
    errors.place = "a\033.json";
    errors_add(&errors, "unknown key \"%s\"", "x\ny");
    assert_int_equal(errors.count, 2);
    assert_string_equal(errors.items[0], "2 faults");
    assert_string_equal(errors.items[1], "a?.json: unknown key \"x?y\"");
    errors_free(&errors);
    assert_int_equal(errors.count, 0);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_in_any_script_is_left_alone),
        cmocka_unit_test(control_characters_are_defused),
        cmocka_unit_test(each_invalid_byte_is_defused),
        cmocka_unit_test(formatted_text_may_be_long),
        cmocka_unit_test(a_word_is_found_whole_in_any_case),
        cmocka_unit_test(an_error_names_its_place_and_is_safe_to_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
