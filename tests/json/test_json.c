#include "base/spelling.h"
#include "base/text.h"
#include "support/packs.h"
#include "json/scan.h"
#include "json/tidy.h"
#include "json/value.h"

static const char *parse_faults(const char *text, size_t size)
{
    Errors errors = {0};
    cJSON *json = json_parse(text, size, "f", &errors);
    assert_int_equal(json == NULL, errors.count);
    cJSON_Delete(json);
    return packs_lines(&errors);
}

static void faults_are_named_with_their_place(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"", "1:1", "the file is empty"},
        {"[1,\r\n 2,\r\n ]", "3:2", "a comma before ']'"},
        {"{\"é\": 1,}", "1:9", "a comma before '}'"},
        {"{\n// why\n}", "2:1", "a comment"},
        {"{\"a\": 1 /* why */}", "1:9", "a comment"},
        {"{} # why", "1:4", "a comment"},
        {"{}\n{}", "2:1", "text after the end"},
        {"{'a': 1}", "1:2", "a single quote"},
        {"{\"a\": “b”}", "1:7", "a curly quote"},
        {"{a: 1}", "1:2", "a key must be in double quotes"},
        {"{\"a\" 1}", "1:6", "a ':' must follow"},
        {"{\"a\": red}", "1:7", "no double quotes"},
        {"{\"a\": True}", "1:7", "small letters"},
        {"{\"a\": }", "1:7", "a value is missing"},
        {"{\"a\": 1\n \"b\": 2}", "2:2", "a comma or '}' is missing"},
        {"{\"a\": 1,000}", "1:9", "a comma inside a number"},
        {"[1 2]", "1:4", "a comma or ']' is missing"},
        {"[.5]", "1:2", "like 20 or 0.5"},
        {"[50%]", "1:2", "like 20 or 0.5"},
        {"[007]", "1:2", "a leading zero"},
        {"[1,\xC2\xA0 2]", "1:4", "a no-break space"},
        {"{\"a\": [1", "1:9", "ends too soon"},
        {"[\"a\n\"]", "1:2", "no closing quote"},
        {"[\"caf\xE9\"]", "1:6", "not UTF-8"},
        {"[\"\xED\xA0\x80\"]", "1:3", "not UTF-8"},
        {"[\"\x1b[2J\"]", "1:3", "a control character"},
        {"[\"a\\u0000b\"]", "1:4", "\\u0000"},
        {"[\"\\u12\"]", "1:3", "four hexadecimal digits"},
        {"[\"\\ud83c\"]", "1:3", "surrogate"},
        {"[\"\\q\"]", "1:3", "a lone backslash"},
        {"```json\n{}\n```", "1:1", "code fence"},
        {"\xFF\xFE{", "1:1", "UTF-16"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *faults = parse_faults(cases[i][0], strlen(cases[i][0]));
        assert_contains(faults, scratch_keep(text_format("f:%s: not valid JSON: ", cases[i][1])));
        assert_contains(faults, cases[i][2]);
    }
    assert_contains(parse_faults("{\0}\0", 4), "UTF-16");
    assert_contains(parse_faults("{} \0", 4), "a NUL byte");
}

static void nesting_has_a_limit(void **state)
{
    (void)state;
    char text[2 * JSON_DEPTH_MAX + 1] = "";
    memset(text, '[', JSON_DEPTH_MAX);
    memset(text + JSON_DEPTH_MAX, ']', JSON_DEPTH_MAX);
    assert_string_equal(parse_faults(text, strlen(text)), "");
    text[JSON_DEPTH_MAX] = '[';
    assert_contains(parse_faults(text, strlen(text)), "f:1:65: nested deeper");
}

/* json_parse aborts if cJSON refuses what the grammar passed, so this holds the two together. */
static void damaged_text_is_refused_or_prints_as_what_it_parsed_to(void **state)
{
    (void)state;
    static const char bytes[] = "\"\\{}[],:-+.eEu0 9\n\t\x80\xC3tn";
    char *text = scratch_keep(text_format("%s", packs_sample()));
    const size_t size = strlen(text);
    Rng rng = rng_seeded(1);
    int parsed = 0;
    for (int round = 0; round < 3000; round++) {
        char *at = text + rng_below(&rng, (unsigned)size), was = *at;
        *at = bytes[rng_below(&rng, sizeof bytes)];
        Errors errors = {0};
        cJSON *json = json_parse(text, size, "f", &errors);
        if (json) {
            const char *tidy = scratch_keep(json_tidy(json));
            cJSON *again = json_parse(tidy, strlen(tidy), "f", &errors);
            assert_non_null(again);
            assert_string_equal(scratch_keep(cJSON_Print(again)), scratch_keep(cJSON_Print(json)));
            cJSON_Delete(again);
            parsed++;
        }
        cJSON_Delete(json);
        errors_free(&errors);
        *at = was;
    }
    assert_in_range(parsed, 100, 2900);
}

static const char *tidied(const char *text)
{
    cJSON *json = json_parse(text, strlen(text), "f", &(Errors){0});
    char *tidy = json_tidy(json);
    cJSON_Delete(json);
    return scratch_keep(tidy);
}

static void tidy_text_keeps_values_and_escapes_controls(void **state)
{
    (void)state;
    assert_string_equal(tidied("{\"a\":[0.1,20.0,1e3,4503599627370497,1e999,{},[]],"
                               "\"b\":\"\\u001b\\u007f\\u009b\\n\\\"\\ud83c\\udf6c\"}"),
                        "{\n  \"a\": [0.1, 20, 1000, 4503599627370497, 1e999, {}, []],\n"
                        "  \"b\": \"\\u001b\\u007f\\u009b\\n\\\"🍬\"\n}\n");
}

static void long_lists_of_flowers_run_on(void **state)
{
    (void)state;
    const char *flowers = "[0.25,0.5]";
    for (int i = 0; i < 8; i++)
        flowers = scratch_keep(text_format("%s,[0.25,0.5]", flowers));
    assert_contains(tidied(scratch_keep(text_format("{\"flowers\":[%s]}", flowers))),
                    "[0.25, 0.5], [0.25, 0.5],\n    [0.25, 0.5], [0.25, 0.5]\n  ]\n");
}

static void near_words_are_suggested(void **state)
{
    (void)state;
    static const char *const names[] = {NULL, "moveLimit", "color", "red"};
    assert_string_equal(spelling_nearest("move_limit", names, 4), "moveLimit");
    assert_string_equal(spelling_nearest("moves", names, 4), "moveLimit");
    assert_string_equal(spelling_nearest("COLOUR", names, 4), "color");
    assert_string_equal(spelling_nearest("erd", names, 4), "red");
    assert_string_equal(spelling_nearest("limit", names, 4), "moveLimit");
    assert_string_equal(spelling_nearest("moves", (const char *[]){"mode", "moveLimit"}, 2),
                        "moveLimit");
    assert_null(spelling_nearest("pink", names, 4));
}

static void files_are_read_whole_up_to_their_limit(void **state)
{
    (void)state;
    Errors errors = {0};
    size_t size;
    const char *full = scratch_keep(text_format("%*s", MEBIBYTE, "end"));
    assert_string_equal(
        scratch_keep(file_read(scratch_write("full", full), MEBIBYTE, &size, &errors)), full);
    assert_int_equal(size, MEBIBYTE);

    const char *over = scratch_write("over", scratch_keep(text_format("%s!", full)));
    assert_null(file_read(over, MEBIBYTE, &size, &errors));
    assert_null(file_read("/dev/zero", MEBIBYTE, &size, &errors));
    assert_null(file_read(scratch_path("none"), MEBIBYTE, &size, &errors));
    assert_null(file_read("tests", MEBIBYTE, &size, &errors));
    const char *faults = packs_lines(&errors);
    assert_contains(faults, "over: larger than the limit of 1 MiB\n/dev/zero: larger than");
    assert_contains(faults, "none: No such file or directory\ntests: Is a directory\n");
}

static void a_folded_array_unfolds_to_the_same_tree(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "\xEF\xBB\xBF{\"a\": [{\"list\": [0]}], \"lists\": [1], \"list\" : [ 12 ,\"x]\",[[3]], "
        "{\"k\": [4]},"
        "null ], \"z\": [5]}",
        "{\"list\": 1, \"l\\u0069st\": [6], \"list\": [7], \"list\": [8]}",
        "{\"list\": []}",
        "[{\"list\": [9]}]",
    };
    const int folded_counts[] = {5, 1, 0, 0};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        cJSON *json = json_parse_folded(texts[i], strlen(texts[i]), "list", "p.json", NULL);
        int count = 0;
        for (cJSON *array = json->child; array; array = array->next)
            for (cJSON *item = array->child; item; item = item->next) {
                count += item->type == (cJSON_String | cJSON_IsReference);
                item = json_unfold(array, item);
            }
        assert_int_equal(count, folded_counts[i]);
        assert_string_equal(
            scratch_keep(json_line(json)),
            scratch_keep(json_line(json_parse(texts[i], strlen(texts[i]), "p.json", NULL))));
    }
    assert_null(json_parse_folded("{\"list\": [1, 2", 14, "list", "p.json", NULL));
}

static void a_number_is_spelled_as_printf_would(void **state)
{
    (void)state;
    const double others[] = {-0.0, -1.5, 0.125, 1e-5, 42949672.95, 42949673, 0x1p32, 1e14};
    Rng rng = rng_seeded(1);
    for (unsigned i = 0; i < 3000; i++) {
        const double number = i < COUNT_OF(others) ? others[i]
                              : i % 2              ? i / 100.0
                                                   : rng_below(&rng, UINT32_MAX) / 100.0;
        const char *expected = scratch_keep(text_format("%.15g", number));
        assert_string_equal(json_number_text(number).text, expected);
        assert_string_equal(scratch_keep(json_line(cJSON_CreateNumber(number))), expected);
    }
    assert_string_equal(scratch_keep(json_line(cJSON_CreateNumber(0x1p52 + 1))),
                        "4503599627370497");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(faults_are_named_with_their_place),
        scratch_test(nesting_has_a_limit),
        scratch_test(damaged_text_is_refused_or_prints_as_what_it_parsed_to),
        scratch_test(tidy_text_keeps_values_and_escapes_controls),
        scratch_test(long_lists_of_flowers_run_on),
        scratch_test(near_words_are_suggested),
        scratch_test(files_are_read_whole_up_to_their_limit),
        scratch_test(a_folded_array_unfolds_to_the_same_tree),
        scratch_test(a_number_is_spelled_as_printf_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
