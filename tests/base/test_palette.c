#include "base/palette.h"

#include "base/rng.h"
#include "support/test.h"

/* As xterm's table has them. */
static long distance(long rgb, int color)
{
    static const int levels[CUBE_STEPS] = {0, 95, 135, 175, 215, 255};
    long sum = 0;
    for (int channel = 0, rest = color - CUBE_FIRST; channel < 3; channel++, rest /= CUBE_STEPS) {
        const int level =
            color < GREY_FIRST ? levels[rest % CUBE_STEPS] : 8 + 10 * (color - GREY_FIRST);
        const long gap = (rgb >> 8 * channel & 0xff) - level;
        sum += gap * gap;
    }
    return sum;
}

static void assert_first_of_the_nearest(long rgb)
{
    int best = CUBE_FIRST;
    for (int color = CUBE_FIRST; color <= PALETTE_LAST; color++)
        best = distance(rgb, color) < distance(rgb, best) ? color : best;
    assert_int_equal(palette_nearest(rgb), best);
}

static void the_nearest_colour_is_the_one_that_a_search_finds(void **state)
{
    (void)state;
    Rng rng = rng_seeded(1);
    for (int i = 0; i < 5000; i++)
        assert_first_of_the_nearest(rng_below(&rng, 1 << 24));
    for (long level = 0; level < 256; level++) {
        assert_first_of_the_nearest(level << 16 | 0xff);
        for (long blue = level; blue < level + 3 && blue < 256; blue++)
            assert_first_of_the_nearest(level * 0x10100 + blue);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearest_colour_is_the_one_that_a_search_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
