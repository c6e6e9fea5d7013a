/* sim, solve, tune and gen, through the real program. */
#include <stdlib.h>

#include "support/packs.h"
#include "json/parse.h"

static const char pack[] = "{\n"
                           "  'comment': 'keep me',\n"
                           "  'levels': [\n"
                           "    {\n"
                           "      'targetScore': 20000,\n"
                           "      'moveLimit': 99,\n"
                           "      'levelId': 'points',\n"
                           "      'startingPattern': [\n"
                           "        '_......_',\n"
                           "        '.. ..  ....',\n"
                           "        '........',\n"
                           "        '........',\n"
                           "        '........',\n"
                           "        '........'\n"
                           "      ],\n"
                           "      'winRate': 0.3\n"
                           "    },\n"
                           "    {\n"
                           "      'levelId': 'taps',\n"
                           "      'mode': 'blitz',\n"
                           "      'timeLimit': 10,\n"
                           "      'targetScore': 100\n"
                           "    },\n"
                           "    {\n"
                           "      'levelId': 'exempt',\n"
                           "      'moveLimit': 77,\n"
                           "      'targetScore': 100,\n"
                           "      'winRate': false\n"
                           "    }\n"
                           "  ]\n"
                           "}\n";

/* On seeds that tuning did not see. */
static double win_rate(const char *path, const char *level)
{
    return number_in(
        sweetfall("sim", path, "--level", level, "--seed", "5000", "--games", "400", "--json"),
        "winRate");
}

static void sim_reports_in_json_and_in_words(void **state)
{
    (void)state;
    const char *level = quoted("{'moveLimit': 4, 'targetScore': 3000}");
    const Ran ran = sweetfall_fed(level, "sim", "-", "--games", "50", "--json");
    assert_true(number_in(ran, "games") == 50 && number_in(ran, "levelId") == 1);
    assert_true(number_in(ran, "winRate") == number_in(ran, "wins") / 50);
    assert_true(number_in(ran, "winRateLow") < number_in(ran, "winRate"));
    assert_true(number_in(ran, "winRateHigh") > number_in(ran, "winRate"));
    assert_true(number_in(ran, "wavesPerMove") > 1 && number_in(ran, "movesPerSecond") > 0);
    const Ran alone = sweetfall_fed(level, "sim", "-", "--games", "50", "--json", "--jobs", "1");
    assert_memory_equal(ran.out, alone.out, (size_t)(strstr(ran.out, "\"seconds\"") - ran.out));

    const Ran words = sweetfall_fed(level, "sim", "-");
    assert_contains(words.out, "Moves needed to win");
    assert_contains(words.out, "out of moves ####");
    assert_string_equal(words.err, "");
}

static void sim_cuts_endless_games_short(void **state)
{
    (void)state;
    const Ran ran = sweetfall_fed("{}", "sim", "-", "--games", "3", "--max-moves", "7", "--json");
    assert_true(number_in(ran, "moves") == 21);
    assert_contains(ran.out, "\"cut short\":3");
}

static void solve_prints_a_record_that_verifies(void **state)
{
    (void)state;
    const Ran solved = sweetfall_fed(quoted(pack), "solve", "-", "--seed", "3");
    const Ran verified = sweetfall_fed(solved.out, "replay", "--verify", "-");
    assert_int_equal(verified.status, 0);
    assert_contains(verified.out, "won");

    const Ran none =
        sweetfall_fed(quoted("{'moveLimit': 1, 'targetScore': 9000000}"), "solve", "-");
    assert_int_equal(none.status, 1);
    assert_string_equal(none.out, "");
    assert_contains(none.err, "no solution: every line of moves was tried");
    assert_contains(sweetfall_fed("{}", "solve", "-").err, "has no goal");
}

static void tune_reaches_each_win_rate_and_keeps_the_rest(void **state)
{
    (void)state;
    const char *path = scratch_write("pack.json", quoted(pack));
    const Ran ran = sweetfall("tune", path, "--win-rate", "90%:0.5", "-o", path);
    assert_int_equal(ran.status, 0);
    assert_contains(ran.err, "exempt: left alone: its winRate is false");
    assert_float_equal(win_rate(path, "points"), 0.3, 0.1);
    assert_float_equal(win_rate(path, "taps"), 0.7, 0.1);

    const char *tuned = scratch_read("pack.json");
    const char *before = quoted(pack), *limit = strstr(before, "99");
    assert_memory_equal(tuned, before, (size_t)(limit - before));
    assert_contains(tuned, "\".. ..  ....\"");
    assert_contains(tuned, strstr(before, "      \"levelId\": \"exempt\""));
    assert_contains(tuned, "\"starScores\": [");
    assert_contains(tuned, "\"starMoves\": [");
}

static void a_clock_is_tuned_at_the_levels_pace_and_gives_stars_for_seconds(void **state)
{
    (void)state;
    const char *path = scratch_write(
        "level.json",
        quoted("{'timeLimit': 60, 'botPace': 20, 'targetScore': 9000, 'winRate': 0.6}"));
    assert_int_equal(sweetfall("tune", path, "-o", path).status, 0);
    assert_contains(scratch_read("level.json"), "\"starSeconds\": [");
    const char *endless = scratch_write("endless.json", quoted("{'timeLimit': 60, 'botPace': 20}"));
    assert_contains(sweetfall("sim", endless, "--games", "10", "--json").out, "\"moves\":190,");
}

/* The marks for three stars do not fit in the limit that it comes to. */
static void tuning_keeps_the_kind_of_stars_that_a_level_has(void **state)
{
    (void)state;
    const char *path = scratch_write(
        "pack.json",
        quoted("{'defaults': {'moveLimit': 90, 'goals': [{'type': 'red', 'count': 20}]},"
               "'levels': [{'starMoves': [70, 80]}, {'starScores': [1, 2]}]}"));
    assert_contains(sweetfall("sim", path, "--level", "1", "--games", "9").out,
                    "For ***: save 80 moves");
    assert_int_equal(sweetfall("tune", path, "-o", path).status, 0);
    assert_int_equal(sweetfall("check", path).status, 0);
    const char *tuned = scratch_read("pack.json"), *scores = strstr(tuned, "starScores");
    assert_true(strstr(tuned, "starMoves") && scores && !strstr(scores, "starMoves"));
    assert_true(scores && !strstr(scores + 1, "starScores") && !strstr(tuned, "[1, 2]"));
}

static void stars_are_tuned_where_wins_rest_on_granted_moves(void **state)
{
    (void)state;
    const char *path = scratch_write(
        "level.json", quoted("{'moveLimit': 3, 'goals': [{'type': 'red', 'count': 20}],"
                             " 'triggers': [{'when': 'move', 'moves': 1, 'max': 9}]}"));
    assert_int_equal(sweetfall("tune", path, "--vary", "goals", "-o", path).status, 0);
    assert_contains(scratch_read("level.json"), "\"starMoves\": [0, 1]");
    assert_int_equal(sweetfall("check", path).status, 0);
}

/* This pile's win rate crosses 55% at more than one tightness. */
static void tuning_a_tuned_pack_changes_nothing(void **state)
{
    (void)state;
    const char *path = scratch_write(
        "pile.json", quoted("{'mode': 'bloom', 'candyTypes': 7, 'pots': 1, 'traySize': 3,"
                            " 'tightness': 0, 'winRate': 0.55, 'layers': [{'rows': ['. . .']},"
                            " {'rows': ['. . .']}, {'rows': ['. . .']}, {'rows': ['. . .']},"
                            " {'rows': ['. . .']}]}"));
    assert_int_equal(sweetfall("tune", path, "-o", path).status, 0);
    const char *tuned = scratch_read("pile.json");
    assert_null(strstr(tuned, "\"tightness\": 0,"));
    assert_string_equal(sweetfall("tune", path).out, tuned);
}

static void tune_leaves_the_file_alone_on_a_fault(void **state)
{
    (void)state;
    const char *broken = quoted("{'moveLimt': 3}"), *path = scratch_write("p.json", broken);
    assert_int_equal(sweetfall("tune", path, "-o", path).status, 1);
    assert_string_equal(scratch_read("p.json"), broken);
    const char *const rates[] = {"0", "1.5", "50", "0.5:", "nan", "0.5:0.4:0.3"};
    for (size_t i = 0; i < COUNT_OF(rates); i++)
        assert_int_equal(sweetfall("tune", path, "--win-rate", rates[i]).status, 2);
}

static void gen_makes_sound_packs_of_each_mode(void **state)
{
    (void)state;
    const char *const modes[] = {"swap", "blitz", "bloom", "duel"};
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        const Ran ran = sweetfall("gen", "--mode", modes[i], "--count", "1", "--win-rate", "0.7");
        const char *path = scratch_write("new.json", ran.out);
        assert_int_equal(sweetfall("check", "--strict", path).status, 0);
        assert_float_equal(win_rate(path, "1"), 0.7, 0.13);
    }
}

static void the_installed_schema_and_example_are_current(void **state)
{
    (void)state;
    Errors errors = {0};
    cJSON *kept = json_load("man/pack.schema.json", PACK_SIZE_MAX, &errors);
    cJSON *printed = cJSON_Parse(sweetfall("schema").out);
    if (!cJSON_Compare(kept, printed, true))
        fail_msg("run: build/sweetfall schema >man/pack.schema.json");
    cJSON_Delete(kept);
    cJSON_Delete(printed);
    assert_int_equal(sweetfall("check", "--strict", "levels/example/example.json").status, 0);
}

static void one_level_is_tuned_to_its_place_on_the_slope(void **state)
{
    (void)state;
    const char *path =
        scratch_write("pack.json", "{\"defaults\": {\"targetScore\": 9000}, \"levels\": [{}, {}]}");
    const Ran one = sweetfall("tune", path, "--win-rate", "0.9:0.2", "--level", "2");
    assert_contains(one.err, "2: moveLimit");
    assert_contains(sweetfall("tune", path, "--win-rate", "0.9:0.2").err, one.err);
}

static Ran sim_of(const char *level)
{
    return sweetfall_fed(level, "sim", "-", "--seed", "5000", "--games", "400", "--json");
}

static void sim_plays_the_deal_that_a_level_fixes(void **state)
{
    (void)state;
    /* A deal shows in how many moves it opens with. */
    const char *level = "{\"seed\": 7, \"moveLimit\": 1}";
    const char *one = sim_of(level).out;
    const char *other = sweetfall_fed(level, "sim", "-", "--games", "400", "--json").out;
    const double choices = number_in(
        sweetfall_fed("{\"moveLimit\": 1}", "sim", "-", "--seed", "7", "--games", "1", "--json"),
        "legalMovesPerMove");
    assert_true(number_in((Ran){.out = one}, "legalMovesPerMove") == choices);
    assert_true(number_in((Ran){.out = other}, "legalMovesPerMove") == choices);
}

static void a_seeded_level_is_not_tuned_to_one_lucky_line(void **state)
{
    (void)state;
    const Ran tuned = sweetfall_fed(quoted("{'seed': 7, 'candyTypes': 5, 'moveLimit': 20,"
                                           "'goals': [{'type': 'red', 'count': 40}]}"),
                                    "tune", "-");
    assert_true(number_in(tuned, "moveLimit") > 6); /* in which the very greediest line wins */
    const double claimed = strtod(strstr(tuned.err, "wins ") + strlen("wins "), NULL) / 100;
    assert_float_equal(claimed, 0.5, 0.1);
    assert_float_equal(number_in(sim_of(tuned.out), "winRate"), claimed, 0.08);
}

static void a_rate_out_of_reach_gets_the_least_limit_that_does_as_well(void **state)
{
    (void)state;
    const char *generous = quoted("{'obstacles': [{'type': 'fuse', 'count': 3, 'layers': 7}],"
                                  "'moveLimit': 999, 'goals': [{'type': 'green', 'count': 50}]}");
    const Ran tuned = sweetfall_fed(generous, "tune", "-", "--win-rate", "0.8");
    assert_in_range(number_in(tuned, "moveLimit"), 20, 60);
    assert_contains(tuned.err, "a fuse ran out");
    assert_float_equal(number_in(sim_of(tuned.out), "winRate"),
                       number_in(sim_of(generous), "winRate"), 0.02);
    assert_string_equal(sweetfall_fed(tuned.out, "tune", "-", "--win-rate", "0.8").out, tuned.out);
}

static void a_rate_out_of_reach_gets_the_highest_target_that_does_as_well(void **state)
{
    (void)state;
    const Ran tuned = sweetfall_fed(
        quoted("{'timeLimit': 8, 'targetScore': 9000, 'goals': [{'type': 'red', 'count': 30}]}"),
        "tune", "-", "--win-rate", "0.99");
    assert_true(number_in(tuned, "targetScore") > 1000);
    assert_contains(tuned.err, "out of time");
}

static void tune_takes_an_installed_pack_by_its_id(void **state)
{
    (void)state;
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    scratch_write("data/sweetfall/packs/mine.json", "{\"comment\": \"kept\"}");
    assert_string_equal(sweetfall("tune", "mine").out, "{\n  \"comment\": \"kept\"\n}\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(one_level_is_tuned_to_its_place_on_the_slope),
        scratch_test(sim_reports_in_json_and_in_words),
        scratch_test(sim_cuts_endless_games_short),
        scratch_test(solve_prints_a_record_that_verifies),
        scratch_test(tune_reaches_each_win_rate_and_keeps_the_rest),
        scratch_test(a_clock_is_tuned_at_the_levels_pace_and_gives_stars_for_seconds),
        scratch_test(tuning_keeps_the_kind_of_stars_that_a_level_has),
        scratch_test(stars_are_tuned_where_wins_rest_on_granted_moves),
        scratch_test(tuning_a_tuned_pack_changes_nothing),
        scratch_test(tune_leaves_the_file_alone_on_a_fault),
        scratch_test(gen_makes_sound_packs_of_each_mode),
        scratch_test(the_installed_schema_and_example_are_current),
        scratch_test(sim_plays_the_deal_that_a_level_fixes),
        scratch_test(a_seeded_level_is_not_tuned_to_one_lucky_line),
        scratch_test(a_rate_out_of_reach_gets_the_least_limit_that_does_as_well),
        scratch_test(a_rate_out_of_reach_gets_the_highest_target_that_does_as_well),
        scratch_test(tune_takes_an_installed_pack_by_its_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
