#include "term/sequence.h"

#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "base/util.h"
#include "support/test.h"

/* Feeds `text`, which must be one whole sequence. */
static SequenceKind read_whole(const char *text, TermEvent *event)
{
    Sequence sequence = {0};
    for (; text[1]; text++)
        assert_int_equal(sequence_add(&sequence, *text, event), SEQUENCE_PARTIAL);
    return sequence_add(&sequence, *text, event);
}

static void keys_are_read(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        Key key;
    } cases[] = {
        {"a", 'a'},
        {"é", 0xe9},
        {"菓", 0x83d3},
        {"\n", KB_ENTER},
        {"\b", KB_BACKSPACE},
        {"\033[A", KB_UP},
        {"\033OD", KB_LEFT},
        {"\033[1;2C", KB_SHIFT_RIGHT},
        {"\033[b", KB_SHIFT_DOWN},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TermEvent event;
        assert_int_equal(read_whole(cases[i].text, &event), SEQUENCE_EVENT);
        assert_int_equal(event.kind, TERM_KEY);
        assert_int_equal(event.key, cases[i].key);
    }
}

static void the_mouse_is_read_in_both_formats(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        TermEvent event;
    } cases[] = {
        {"\033[<0;12;5M", {TERM_PRESS, .x = 11, .y = 4}},
        {"\033[<32;300;1M", {TERM_DRAG, .x = 299}},
        {"\033[<0;1;2m", {TERM_RELEASE, .y = 1}},
        {"\033[<64;1;1M", {.kind = TERM_WHEEL_UP}},
        {"\033[<69;1;1M", {.kind = TERM_WHEEL_DOWN}},
        {"\033[M ,%", {TERM_PRESS, .x = 11, .y = 4}},
        {"\033[M@\xf0!", {TERM_DRAG, .x = 207}},
        {"\033[M#!!", {.kind = TERM_RELEASE}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        TermEvent event;
        assert_int_equal(read_whole(cases[i].text, &event), SEQUENCE_EVENT);
        assert_memory_equal(&event, &cases[i].event, sizeof event);
    }
}

static void the_answer_is_no_key(void **state)
{
    (void)state;
    assert_int_equal(read_whole("\033[0n", &(TermEvent){0}), SEQUENCE_ANSWER);
}

static void other_sequences_are_swallowed_whole(void **state)
{
    (void)state;
    static const char *const cases[] = {
        "\033q",           "\033[1;5D",  "\033[24~",
        "\033OP",          "\033[[A",    "\033[I",
        "\033[<2;3;4M",    "\033[<0;3M", "\033]11;rgb:dd/aa/dd\a",
        "\033P1$rq\033\\", "\xff",       "\033[?64;1;2;6;9;15;16;17;18;21;22;28;29;30;31u",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(read_whole(cases[i], &(TermEvent){0}), SEQUENCE_UNKNOWN);
}

static void noise_never_puts_the_mouse_off_the_screen(void **state)
{
    (void)state;
    static const char *const pieces[] = {"\033[<", "\033[M", "0;", "-7;", "99999999999", "M", " "};
    Rng rng = rng_seeded(1);
    Sequence sequence = {0};
    for (int i = 0; i < 100000; i++) {
        for (const char *byte = pieces[rng_below(&rng, COUNT_OF(pieces))]; *byte; byte++) {
            TermEvent event;
            if (sequence_add(&sequence, *byte, &event) == SEQUENCE_EVENT)
                assert_true(event.x >= 0 && event.y >= 0);
        }
    }
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_read),
        cmocka_unit_test(the_mouse_is_read_in_both_formats),
        cmocka_unit_test(the_answer_is_no_key),
        cmocka_unit_test(other_sequences_are_swallowed_whole),
        cmocka_unit_test(noise_never_puts_the_mouse_off_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
