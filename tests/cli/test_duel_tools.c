/* The commands on duels, and quick versions of the figures that make duels fair. */
#include "base/text.h"
#include "support/packs.h"
#include "json/parse.h"

static const char *file_of(const char *level)
{
    return scratch_write("duel.json", quoted(level));
}

static Ran duels(const char *level, const char *bot, const char *rival, const char *games)
{
    return sweetfall("sim", file_of(level), "--bot", bot, "--rival", rival, "--games", games,
                     "--json");
}

#define STANDARD "{'mode': 'duel'}"

static void the_first_move_is_no_advantage(void **state)
{
    (void)state;
    assert_float_equal(number_in(duels(STANDARD, "casual", "casual", "4000"), "firstWinRate"), 0.5,
                       0.03);
    assert_float_equal(number_in(duels(STANDARD, "greedy", "greedy", "4000"), "firstWinRate"), 0.5,
                       0.03);
}

static void the_better_bot_wins(void **state)
{
    (void)state;
    assert_true(number_in(duels(STANDARD, "greedy", "random", "300"), "winRate") >= 0.9);
    assert_true(number_in(duels(STANDARD, "random", "greedy", "300"), "winRate") <= 0.1);
    assert_true(number_in(duels(STANDARD, "search", "greedy", "50"), "winRate") >= 0.55);
}

/* Whoever opens this one wins it with their first move. */
static void the_seats_alternate_on_a_fixed_deal_too(void **state)
{
    (void)state;
    const char *level = "{'mode': 'duel', 'seed': 2, 'targetScore': 1}";
    const Ran ran = duels(level, "greedy", "greedy", "10");
    assert_int_equal(number_in(ran, "wins"), 5);
    assert_float_equal(number_in(ran, "firstWinRate"), 1, 0);

    const char *lost = scratch_path("lost.json");
    assert_int_equal(sweetfall("sim", file_of(level), "--games", "10", "--lost", lost).status, 0);
    assert_contains(scratch_read("lost.json"), "\"status\":\"lost\"");
}

static void the_rival_is_the_one_asked_for_or_the_levels_or_the_bot(void **state)
{
    (void)state;
    const char *named = "{'mode': 'duel', 'rival': {'bot': 'casual:0.2'}}";
    assert_contains(duels(named, "greedy", "random", "1").out, "\"rival\":\"random\"");
    assert_contains(sweetfall("sim", file_of(named), "--games", "1").out,
                    "against the casual:0.2 bot");
    assert_contains(sweetfall("sim", file_of(STANDARD), "--bot", "random", "--games", "1").out,
                    "against the random bot");
    assert_contains(duels(STANDARD, "greedy", "clever", "1").err, "--rival takes");
    assert_contains(duels("{'moveLimit': 3}", "greedy", "random", "1").err, "--rival is for duels");
}

static void tune_sets_the_rivals_skill_and_nothing_else(void **state)
{
    (void)state;
    const Ran ran = sweetfall("tune", file_of("{'mode': 'duel', 'rival': {'name': 'Frost'}}"),
                              "--win-rate", "0.7");
    assert_contains(ran.out, "\"rival\": { \"name\": \"Frost\", \"bot\": \"casual:0.");
    assert_null(strstr(ran.out, "starScores"));
    const char *tuned = scratch_write("tuned.json", ran.out);
    assert_float_equal(number_in(sweetfall("sim", tuned, "--seed", "5000", "--json"), "winRate"),
                       0.7, 0.08);
    assert_contains(sweetfall("tune", file_of("{'mode': 'duel', 'rival': {'bot': 'search'}}")).err,
                    "left alone: its rival is the search bot");
}

static void check_warns_only_of_a_rival_that_is_never_beaten(void **state)
{
    (void)state;
    assert_int_equal(sweetfall("check", "--strict", "duels").status, 0);
    assert_contains(sweetfall("check", file_of("{'mode': 'duel', 'rival': {'trick': {'blast': 3}}, "
                                               "'specials': false}"))
                        .err,
                    "may not be winnable");
}

static void solve_beats_the_rival_and_run_shows_the_turn(void **state)
{
    (void)state;
    const Ran solved = sweetfall("solve", "duels", "--level", "vixen", "--seed", "2");
    assert_contains(solved.out, "\"status\":\"won\"");
    assert_int_equal(sweetfall_fed(solved.out, "replay", "-", "--verify").status, 0);

    assert_contains(sweetfall("run", file_of(STANDARD), "--seed", "2", "hammer:a1").out,
                    "round 1 of 5, player 0, rival 1; the rival has 2 moves");
    const Ran ran = sweetfall("run", file_of(STANDARD), "--seed", "2", "--json", "hammer:a1");
    assert_contains(ran.out, "\"turn\":\"rival\"");
    assert_contains(ran.out, "\"scores\":[0,1]");
}

static void a_wave_that_ends_a_turn_has_the_movers_points(void **state)
{
    (void)state;
    const char *level = file_of("{'mode': 'duel', 'refill': false, 'startingPattern': "
                                "['rrgr', 'bbyb', 'ggpg']}");
    assert_contains(sweetfall("run", level, "--json", "c1-d1", "c2-d2").out,
                    "\"made\":[],\"score\":3}]");
}

static void the_ladder_rises(void **state)
{
    (void)state;
    const char *const rungs[] = {"pip", "frost", "hoot", "vixen"};
    double easier = 1;
    for (size_t i = 0; i < COUNT_OF(rungs); i++) {
        const double rate = number_in(sweetfall("sim", "duels", "--level", rungs[i], "--bot",
                                                "casual", "--games", "300", "--json"),
                                      "winRate");
        assert_true(rate < easier && (i || rate > 0.75));
        easier = rate;
    }
}

static void play_refuses_what_does_not_go_with_a_duel(void **state)
{
    (void)state;
    assert_contains(sweetfall("play", "duels", "--race", "bot").err, "a duel cannot be raced");
    assert_contains(sweetfall("play", "orchard", "--two-players").err, "is for duels");
    assert_int_equal(sweetfall("play", "duels", "--two-players", "--bot", "greedy").status, 2);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(the_first_move_is_no_advantage),
        scratch_test(the_better_bot_wins),
        scratch_test(the_seats_alternate_on_a_fixed_deal_too),
        scratch_test(the_rival_is_the_one_asked_for_or_the_levels_or_the_bot),
        scratch_test(tune_sets_the_rivals_skill_and_nothing_else),
        scratch_test(check_warns_only_of_a_rival_that_is_never_beaten),
        scratch_test(solve_beats_the_rival_and_run_shows_the_turn),
        scratch_test(a_wave_that_ends_a_turn_has_the_movers_points),
        scratch_test(the_ladder_rises),
        scratch_test(play_refuses_what_does_not_go_with_a_duel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
