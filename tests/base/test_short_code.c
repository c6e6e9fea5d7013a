#include <string.h>

#include "base/rng.h"
#include "base/short_code.h"
#include "base/text.h"
#include "support/test.h"

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static ShortCode random_code(Rng *rng)
{
    ShortCode code = {SHORT_CODE_GAME, .count = 1 + (int)rng_below(rng, SHORT_CODE_NUMBERS_MAX)};
    for (int i = 0; i < code.count; i++)
        code.numbers[i] = rng_next(rng) >> rng_below(rng, 64);
    return code;
}

static void assert_reads_as(const char *text, ShortCode meant)
{
    ShortCode code;
    assert_true(short_code_read(text, &code));
    assert_int_equal(code.kind, meant.kind);
    assert_int_equal(code.count, meant.count);
    assert_memory_equal(code.numbers, meant.numbers, sizeof code.numbers);
}

static void assert_refused(const char *text)
{
    ShortCode code;
    if (short_code_read(text, &code))
        fail_msg("%s was taken", text);
}

static void any_numbers_come_back(void **state)
{
    (void)state;
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 2000; i++) {
        const ShortCode code = random_code(&rng);
        assert_reads_as(short_code_text(&code).text, code);
    }
    ShortCode extreme = {SHORT_CODE_EXPEDITION, .count = SHORT_CODE_NUMBERS_MAX};
    assert_reads_as(short_code_text(&extreme).text, extreme);
    memset(extreme.numbers, 0xff, sizeof extreme.numbers);
    assert_reads_as(short_code_text(&extreme).text, extreme);
}

static void a_code_is_read_as_people_type_it(void **state)
{
    (void)state;
    const ShortCode code = {SHORT_CODE_DAILY, {1024, 27, 48200}, 3};
    assert_string_equal(short_code_text(&code).text, "D3100-1VR2Y-4GQ7");
    assert_reads_as("d31001vr2y4GQ7", code);
    assert_reads_as("Ｄ３１００－１ｖｒ２ｙ－４ＧＱ７", code);
    assert_reads_as(" D3lOo IUR2Y 4GQ7.\r\n", code);
    assert_reads_as("“D3100–1VR2Y\u00a0—4GQ7”", code);
}

static void a_code_is_found_in_a_message(void **state)
{
    (void)state;
    const ShortCode code = {SHORT_CODE_DAILY, {1024, 27, 48200}, 3};
    assert_reads_as("Sweetfall play D3100 1VR2Y 4GQ7", code);
    assert_reads_as("sweetfall\nplay\nD3100-\n1VR2Y-4GQ7", code);
    assert_reads_as("code:D3100-1VR2Y-4GQ7", code);
    assert_reads_as("code: D3100-1VR2Y-4GQ7", code);
    assert_reads_as("D3100-1VR2Y-4GQ7 is for sweetfall, if you play", code);
    assert_reads_as("Ça va? sweetfall play `D3100-1VR2Y-4GQ7`, can you beat 48,200?", code);
    assert_refused("sweetfall play D3100-1VR2Y-4GQ8, can you beat it?");
}

static void every_wrong_character_and_every_exchange_is_refused(void **state)
{
    (void)state;
    Rng rng = rng_seeded(2);
    for (int round = 0; round < 20; round++) {
        const ShortCode code = random_code(&rng);
        const ShortCodeText right = short_code_text(&code);
        for (size_t i = 0; right.text[i]; i++) {
            for (const char *other = alphabet; *other && right.text[i] != '-'; other++) {
                ShortCodeText typed = right;
                typed.text[i] = *other;
                if (*other != right.text[i])
                    assert_refused(typed.text);
            }
            for (size_t j = 0; j < i && right.text[i] != '-'; j++) {
                ShortCodeText typed = right;
                typed.text[i] = right.text[j];
                typed.text[j] = right.text[i];
                if (right.text[j] != '-' && right.text[j] != right.text[i])
                    assert_refused(typed.text);
            }
        }
    }
}

static void a_code_that_is_cut_short_or_runs_on_is_refused(void **state)
{
    (void)state;
    ShortCodeText typed = short_code_text(&(ShortCode){SHORT_CODE_GAME, {77, 123456789, 5}, 3});
    text_append(typed.text, sizeof typed.text, "0");
    assert_refused(typed.text);
    for (size_t length = strlen(typed.text) - 1; length--;) {
        typed.text[length] = '\0';
        assert_refused(typed.text);
    }
    char endless[1000] = "";
    memset(endless, '7', sizeof endless - 1);
    assert_refused(endless);
    assert_refused("D3100-\xff");
}

static void names_and_paths_are_not_taken_for_mistyped_codes(void **state)
{
    (void)state;
    assert_true(short_code_is_meant("d3100-1vr2y-4"));
    assert_true(short_code_is_meant("Beat it: sweetfall play d3100-1vr2y-4"));
    assert_false(short_code_is_meant("sweetfall play pack2"));
    assert_false(short_code_is_meant("clockwork-orchard"));
    assert_false(short_code_is_meant("pack2"));
    assert_false(short_code_is_meant("my-levels-2.json"));
    assert_false(short_code_is_meant("levels/01-orchard"));
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_numbers_come_back),
        cmocka_unit_test(a_code_is_read_as_people_type_it),
        cmocka_unit_test(a_code_is_found_in_a_message),
        cmocka_unit_test(every_wrong_character_and_every_exchange_is_refused),
        cmocka_unit_test(a_code_that_is_cut_short_or_runs_on_is_refused),
        cmocka_unit_test(names_and_paths_are_not_taken_for_mistyped_codes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
