/* What a bot's wins make of a level's stars. */
#include "base/text.h"
#include "bot/star_marks.h"
#include "support/games.h"
#include "support/scratch.h"

/* For 100 wins within a limit of 20: `quick` of them in 12 moves, and the rest in `usual`. */
static void expect_marks(int quick, int usual, int for_two, int for_three)
{
    const Level *written = level_written("{'moveLimit': 20, 'targetScore': 1000}");
    SimResult result = {.games = 100, .wins = 100};
    for (int game = 0; game < 100; game++)
        histogram_add(&result.winning_moves, game < quick ? 12 : usual);
    Level level = *written;
    star_marks_set(&level, written, &result);
    assert_int_equal(level.star_moves[0], for_two);
    assert_int_equal(level.star_moves[1], for_three);
    sim_free(&result);
}

static void each_star_takes_more_moves_left_than_the_last(void **state)
{
    (void)state;
    expect_marks(30, 17, 3, 8);
    expect_marks(0, 17, 3, 4);
    expect_marks(30, 20, 1, 8);
    expect_marks(0, 20, 0, 1);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(each_star_takes_more_moves_left_than_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
