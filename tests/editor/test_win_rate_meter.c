/* The bot's opinion of a level that is being edited. */
#include "base/text.h"
#include "editor/win_rate_meter.h"
#include "modes/modes.h"
#include "support/test.h"

static void the_meter_plays_the_games_that_sim_does(void **state)
{
    (void)state;
    Level level = mode_default_level(MODE_SWAP);
    level.move_limit = 3;
    level.target_score = 1500;
    assert_true(level_prepare(&level, &(Errors){0}));
    WinRateMeter meter = {0};
    win_rate_meter_reset(&meter, &level);
    uint64_t steps = 0;
    while (win_rate_meter_step(&meter))
        steps++;
    SimResult result = {0};
    sim_run(&level,
            &(SimPlan){bot_spec(BOT_GREEDY), 1, METER_GAMES_MAX, SIM_MOVES_DEFAULT, .jobs = 1},
            &result);
    assert_int_equal(meter.result.games, result.games);
    assert_int_equal(meter.result.wins, result.wins);
    assert_true(steps >= result.moves + result.games); /* no step is more than a move */
    sim_free(&result);
    win_rate_meter_reset(&meter, NULL);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_meter_plays_the_games_that_sim_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
