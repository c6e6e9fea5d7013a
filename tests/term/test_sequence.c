#include "term/sequence.h"

#include <stdio.h>
#include <string.h>

#include "base/rng.h"
#include "base/text.h"
#include "base/util.h"
#include "support/test.h"

/* What some input came to. */
typedef struct {
    TermEvent last;
    int count, answers;
    char names[2 * PASTE_LENGTH_MAX]; /* of the keys, and each paste in quotes */
} Reading;

/* In a text to read: a fifth of a second passes, or so long that nothing more is expected. */
#define GAP "\001"
#define SILENCE "\002"

static void take_all(Sequence *sequence, bool is_overdue, Reading *reading)
{
    for (TermEvent event; sequence_take(sequence, is_overdue, &event); reading->count++) {
        const char *space = *reading->names ? " " : "";
        reading->last = event;
        if (event.kind == TERM_PASTE)
            text_append(reading->names, sizeof reading->names, "%s'%ls'", space, event.text);
        else
            text_append(reading->names, sizeof reading->names, "%s%s", space,
                        event.kind == TERM_KEY ? key_to_name(event.key).text : "mouse");
    }
}

static Reading read_all(const char *text)
{
    Sequence sequence = {0};
    Reading reading = {0};
    for (int64_t now = 1; *text; text++) {
        if (*text == *GAP || *text == *SILENCE)
            now += 200000;
        else
            reading.answers += sequence_add(&sequence, *text, now);
        take_all(&sequence, *text == *SILENCE, &reading);
    }
    take_all(&sequence, true, &reading);
    assert_int_equal(sequence_unfinished_since(&sequence), 0);
    return reading;
}

static void expect_keys(const char *text, const char *names)
{
    const Reading reading = read_all(text);
    assert_string_equal(reading.names, names);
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
        const Reading reading = read_all(cases[i].text);
        const TermEvent event = reading.last;
        assert_int_equal(reading.count, 1);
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
        const Reading reading = read_all(cases[i].text);
        const TermEvent event = reading.last;
        assert_int_equal(reading.count, 1);
        assert_memory_equal(&event, &cases[i].event, sizeof event);
    }
}

static void the_answer_is_no_key(void **state)
{
    (void)state;
    assert_int_equal(read_all("\033[0n").answers, 1);
    expect_keys("\033[0n", "");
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
        expect_keys(cases[i], "");
}

static void noise_never_puts_the_mouse_off_the_screen(void **state)
{
    (void)state;
    static const char *const pieces[] = {"\033[<", "\033[M", "0;", "-7;", "99999999999", "M", " "};
    Rng rng = rng_seeded(1);
    Sequence sequence = {0};
    for (int i = 0; i < 100000; i++) {
        for (const char *byte = pieces[rng_below(&rng, COUNT_OF(pieces))]; *byte; byte++) {
            sequence_add(&sequence, *byte, 1);
            for (TermEvent event; sequence_take(&sequence, false, &event);)
                assert_true(event.x >= 0 && event.y >= 0);
        }
    }
}

static void the_number_pad_and_alt_with_an_arrow_are_read(void **state)
{
    (void)state;
    expect_keys("\033Op\033Oq\033Oy\033On\033Ok\033Om\033OM", "0 1 9 . + - Enter");
    expect_keys("\033\033[C\033\033OA", "Right Up");
}

static void escape_is_a_key_when_nothing_follows_it_closely(void **state)
{
    (void)state;
    expect_keys("\033", "Esc");
    expect_keys("\033\033", "Esc Esc");
    expect_keys("\033" GAP "u", "Esc u");
    expect_keys("\033" GAP "[", "Esc [");
    expect_keys("\033" GAP "O" GAP "g", "Esc O g");
    expect_keys("\033" GAP "\033[C", "Esc Right");
    expect_keys("\033\033[0n", "Esc");
    expect_keys("\033\033[<0;1;1M", "Esc mouse");
}

static void noise_takes_no_key_and_no_answer_with_it(void **state)
{
    (void)state;
    static const char *const noises[] = {"\033[",    "\033O",  "\033P",   "\033]",    "\033_",
                                         "\033^",    "\033P1", "\033[1;", "\033[<0;", "\xc3",
                                         "\xe2\x96", "\xf0",   "\x9b",    "\x80"};
    static const char *const keys[][2] = {{"l", "l"},      {"d", "d"},          {" ", "space"},
                                          {"\r", "Enter"}, {"\033[C", "Right"}, {"\033OA", "Up"},
                                          {"é", "é"},      {"1", "1"},          {"?", "?"}};
    for (size_t i = 0; i < COUNT_OF(noises); i++) {
        char text[40];
        snprintf(text, sizeof text, "%s\033[0n", noises[i]);
        assert_int_equal(read_all(text).answers, 1);
        for (size_t k = 0; k < COUNT_OF(keys); k++) {
            snprintf(text, sizeof text, "%s" SILENCE "%s", noises[i], keys[k][0]);
            expect_keys(text, keys[k][1]);
            snprintf(text, sizeof text, "%s" GAP "%s", noises[i], keys[k][0]);
            expect_keys(text, keys[k][1]);
        }
    }
    expect_keys("\033Pl\033[l\xc3l", "l l l");
}

static void a_sequence_is_the_same_wherever_it_is_split(void **state)
{
    (void)state;
    static const char *const cases[] = {
        "\033[C",        "\033OD",    "\033Oq",    "\033[1;2A", "\033[5~", "\033[0n",
        "\033[<0;12;5M", "\033[M ,%", "\033[1;5D", "\033[24~",  "菓",      "\033[200~q\033[201~"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Reading whole = read_all(cases[i]);
        for (int at = 1; cases[i][at]; at++) {
            char text[40];
            snprintf(text, sizeof text, "%.*s" GAP "%s", at, cases[i], cases[i] + at);
            expect_keys(text, whole.names);
            assert_int_equal(read_all(text).answers, whole.answers);
        }
    }
    expect_keys("\033\033[0n" GAP "[C", "Right");
}

static void a_paste_is_one_line_of_text(void **state)
{
    (void)state;
    expect_keys("a\033[200~\nsix\r\nsweets\033[31m 菓\a\n\033[201~b", "a 'six sweets 菓' b");
    expect_keys("\033[200~q\033\033[201~", "'q'");
    expect_keys("\033[200~its end is lost" SILENCE "q", "'its end is lost' q");

    char text[4000];
    snprintf(text, sizeof text, "\033[200~%03000d\033[201~", 0);
    const Reading reading = read_all(text);
    assert_int_equal(strlen(reading.names), PASTE_LENGTH_MAX + 2);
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
        cmocka_unit_test(the_number_pad_and_alt_with_an_arrow_are_read),
        cmocka_unit_test(escape_is_a_key_when_nothing_follows_it_closely),
        cmocka_unit_test(noise_takes_no_key_and_no_answer_with_it),
        cmocka_unit_test(a_sequence_is_the_same_wherever_it_is_split),
        cmocka_unit_test(a_paste_is_one_line_of_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
