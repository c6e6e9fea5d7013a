#include <stdlib.h>

#include "base/text.h"
#include "bot/hint.h"
#include "bot/sim.h"
#include "bot/solve.h"
#include "game/mode.h"
#include "support/games.h"
#include "support/piles.h"
#include "support/random_level.h"
#include "support/sketch.h"

static const char yardstick[] = "{'boardRows': 9, 'boardCols': 9, 'specials': false, "
                                "'comboMultiplier': 1, 'moveLimit': 20}";

static Move choice(BotKind kind, const Game *game)
{
    Bot bot = bot_new(kind, 7);
    return bot_choose(&bot, game);
}

static void expect_same_choices(const Game *game, const Game *other)
{
    for (unsigned kind = BOT_RANDOM; kind < BOT_KIND_COUNT; kind++)
        assert_true(move_equal(choice(kind, game), choice(kind, other)));
}

static void no_bot_sees_the_refills(void **state)
{
    (void)state;
    const char *const levels[] = {"{'fish': true, 'moveLimit': 9}", "{'mode': 'blitz'}"};
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        for (uint64_t seed = 0; seed < 5; seed++) {
            Game game;
            game_start(&game, level_written(levels[i]), seed, (Boosters){0});
            Game other = game;
            other.rng = rng_seeded(seed + 100);
            expect_same_choices(&game, &other);
        }
}

static void no_bot_sees_the_pots_to_come(void **state)
{
    (void)state;
    Level level = piles_stacked(6, 4, 60);
    const Game game = sketch_start(&level, 3);
    Game other = game;
    const int last = game.bloom.unopened_count - 1;
    for (int i = 0; i <= last; i++)
        other.bloom.unopened[i] = game.bloom.unopened[last - i];
    assert_memory_not_equal(game.bloom.unopened, other.bloom.unopened, BUNCH_MAX);
    expect_same_choices(&game, &other);
}

static void bots_and_hints_offer_only_legal_moves(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SIZE_COUNT; seed++) {
        const Level level = random_level(seed);
        Game game;
        game_start(&game, &level, seed, (Boosters){0});
        Move hint;
        if (seed % 8 == 0 && hint_move(&game, &hint))
            assert_null(game_refusal(&game, hint));
        Bot bot = bot_new(seed % 2 ? BOT_GREEDY : BOT_RANDOM, seed);
        for (int i = 0; i < 3 && game.status == STATUS_PLAYING; i++) {
            const Move move = bot_choose(&bot, &game);
            assert_null(game_refusal(&game, move));
            game_play(&game, move, NULL);
        }
    }
}

static void greedy_plays_for_the_goal_not_the_score(void **state)
{
    (void)state;
    Level level = sketch_level(MODE_SWAP, "r  r  y r  r\n"
                                          "b  y  r p  b\n"
                                          "y  p  b y  g\n"
                                          "gj gj y gj b\n");
    level.hue_count = 7;
    Game game = sketch_start(&level, 1);
    assert_string_equal(move_text(choice(BOT_GREEDY, &game), false).text, "c1-c2");
    level.goals[level.goal_count++] = (Goal){"jelly", 2};
    game = sketch_start(&level, 1);
    assert_string_equal(move_text(choice(BOT_GREEDY, &game), false).text, "c4-d4");
}

static void a_bot_is_charged_its_thinking_time(void **state)
{
    (void)state;
    Game game;
    game_start(&game, level_written("{'timeLimit': 7}"), 1, (Boosters){0});
    assert_int_equal(choice(BOT_RANDOM, &game).clock, 700);
    SimResult result = {0};
    sim_sample(game.level, 1, &result);
    assert_int_equal(result.moves, 9);
    sim_free(&result);
}

static double mean_cleared(BotKind bot, uint64_t games)
{
    SimResult result = {0};
    const SimPlan plan = {.bot = bot_spec(bot), .games = games, .max_moves = 20, .jobs = 2};
    sim_run(level_written(yardstick), &plan, &result);
    const double mean = (double)result.cleared / (double)games;
    sim_free(&result);
    return mean;
}

/* A game's total varies by about 30, which sets the slack; `make bench` has the real figures. */
static void each_bot_is_stronger_than_the_last(void **state)
{
    (void)state;
    assert_in_range(mean_cleared(BOT_RANDOM, 2000), 100, 104);
    assert_true(mean_cleared(BOT_GREEDY, 500) > 185);
    assert_true(mean_cleared(BOT_SEARCH, 16) > 218);
}

static void results_add_up_and_do_not_depend_on_jobs(void **state)
{
    (void)state;
    const Level *level = level_written("{'moveLimit': 8, 'targetScore': 9000}");
    SimResult whole = {0}, parts = {0};
    sim_run(level, &(SimPlan){bot_spec(BOT_GREEDY), 5, 90, .max_moves = 99, .jobs = 1}, &whole);
    sim_run(level, &(SimPlan){bot_spec(BOT_GREEDY), 35, 60, .max_moves = 99, .jobs = 3}, &parts);
    sim_run(level, &(SimPlan){bot_spec(BOT_GREEDY), 5, 30, .max_moves = 99, .jobs = 7}, &parts);
    assert_in_range(whole.wins, 1, 89);
    assert_memory_equal(&whole, &parts, offsetof(SimResult, scores));
    assert_true(histogram_mean(&whole.scores) == histogram_mean(&parts.scores));
    for (unsigned percent = 0; percent <= 100; percent++)
        assert_int_equal(histogram_percentile(&whole.scores, percent),
                         histogram_percentile(&parts.scores, percent));
    sim_free(&whole);
    sim_free(&parts);
}

static void histograms_rank_small_values_exactly_and_large_ones_closely(void **state)
{
    (void)state;
    Histogram small = {0}, large = {0};
    for (int64_t i = 1000; i >= 1; i--) {
        histogram_add(&small, i);
        histogram_add(&large, SCORE_MAX / 1000 * i);
    }
    assert_int_equal(histogram_percentile(&small, 10), 100);
    assert_int_equal(histogram_percentile(&small, 100), 1000);
    assert_int_equal(histogram_between(&small, 10, 20), 10);
    assert_true(histogram_mean(&small) == 500.5);
    assert_in_range(histogram_percentile(&large, 50), SCORE_MAX / 1000 * 499, SCORE_MAX / 2);
    assert_in_range(histogram_mean(&large), SCORE_MAX / 2, SCORE_MAX / 1000 * 501);
    histogram_free(&small);
    histogram_free(&large);
}

static void the_interval_is_wilsons(void **state)
{
    (void)state;
    const Interval some = sim_win_interval(&(SimResult){.games = 100, .wins = 20}, SIGMAS_95);
    assert_float_equal(some.low, 0.1334, 0.0001);
    assert_float_equal(some.high, 0.2888, 0.0001);
    const Interval none = sim_win_interval(&(SimResult){.games = 10}, SIGMAS_95);
    assert_true(none.low == 0);
    assert_float_equal(none.high, 0.2775, 0.0001);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(no_bot_sees_the_refills),
        scratch_test(no_bot_sees_the_pots_to_come),
        scratch_test(bots_and_hints_offer_only_legal_moves),
        scratch_test(greedy_plays_for_the_goal_not_the_score),
        scratch_test(a_bot_is_charged_its_thinking_time),
        scratch_test(each_bot_is_stronger_than_the_last),
        scratch_test(results_add_up_and_do_not_depend_on_jobs),
        scratch_test(histograms_rank_small_values_exactly_and_large_ones_closely),
        scratch_test(the_interval_is_wilsons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
