#include "term/pacing.h"

#include "support/test.h"

enum { SECOND = 1000000 };

static Pacing two_frames_behind(bool has_answered)
{
    Pacing pacing = {.has_answered = has_answered};
    assert_true(pacing_send_frame(&pacing, SECOND));
    assert_int_equal(pacing_next_frame(&pacing), 0);
    assert_true(pacing_send_frame(&pacing, SECOND));
    return pacing;
}

static void a_third_frame_waits_for_an_answer(void **state)
{
    (void)state;
    Pacing pacing = two_frames_behind(true);
    assert_true(pacing_next_frame(&pacing) > 3 * SECOND);
    pacing_note_answer(&pacing, 2 * SECOND);
    assert_int_equal(pacing_next_frame(&pacing), 0);
    assert_true(pacing_last_call(&pacing) > 2 * SECOND);
    pacing_note_answer(&pacing, 2 * SECOND);
    assert_int_equal(pacing_last_call(&pacing), 0);
}

static void a_silent_terminal_is_soon_given_up_on_until_it_answers(void **state)
{
    (void)state;
    Pacing pacing = two_frames_behind(false);
    assert_in_range(pacing_next_frame(&pacing), SECOND + 1, 2 * SECOND);
    for (int frame = 0; frame < 5; frame++) {
        assert_false(pacing_send_frame(&pacing, 2 * SECOND));
        assert_int_equal(pacing_next_frame(&pacing), 0);
    }
    pacing_note_answer(&pacing, 3 * SECOND);
    assert_true(pacing_send_frame(&pacing, 3 * SECOND));
}

/* Sends a frame, has it answered after a delay, and tells how many may then go at once. */
static int frames_allowed_after(Pacing *pacing, int delay)
{
    assert_true(pacing_send_frame(pacing, SECOND));
    pacing_note_answer(pacing, SECOND + delay);
    int allowed = 0;
    for (Pacing trial = *pacing; !pacing_next_frame(&trial); allowed++)
        assert_true(pacing_send_frame(&trial, 2 * SECOND));
    return allowed;
}

static void a_far_link_takes_two_frames_and_a_narrow_one_only_one(void **state)
{
    (void)state;
    Pacing pacing = {0};
    assert_int_equal(frames_allowed_after(&pacing, SECOND / 5), 2);
    assert_int_equal(frames_allowed_after(&pacing, SECOND / 5 + SECOND / 50), 2);
    assert_int_equal(frames_allowed_after(&pacing, SECOND / 2), 1);
    assert_int_equal(frames_allowed_after(&pacing, SECOND / 5), 2);
}

static void a_narrow_link_counts_as_slow_for_a_while_and_a_far_one_never(void **state)
{
    (void)state;
    Pacing pacing = {0};
    frames_allowed_after(&pacing, SECOND / 5);
    assert_false(pacing_is_slow(&pacing, 2 * SECOND));
    frames_allowed_after(&pacing, SECOND / 2);
    frames_allowed_after(&pacing, SECOND / 5);
    assert_true(pacing_is_slow(&pacing, 2 * SECOND));
    assert_false(pacing_is_slow(&pacing, 60 * SECOND));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_third_frame_waits_for_an_answer),
        cmocka_unit_test(a_silent_terminal_is_soon_given_up_on_until_it_answers),
        cmocka_unit_test(a_narrow_link_counts_as_slow_for_a_while_and_a_far_one_never),
        cmocka_unit_test(a_far_link_takes_two_frames_and_a_narrow_one_only_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
