#include "base/rng.h"
#include "support/test.h"

static void the_generator_is_wyrand(void **state)
{
    (void)state;
    Rng rng = {0};
    assert_int_equal(rng_next(&rng), 0x9a45cd888d59f0d6);
    assert_int_equal(rng_next(&rng), 0x01445b6a189663f5);
    assert_int_equal(rng_next(&rng), 0x1842218b97e7a496);
}

static void no_chance_is_never_and_a_whole_one_is_always(void **state)
{
    (void)state;
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 10000; i++) {
        assert_false(rng_chance(&rng, 0));
        assert_true(rng_chance(&rng, MILLION));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_wyrand),
        cmocka_unit_test(no_chance_is_never_and_a_whole_one_is_always),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
