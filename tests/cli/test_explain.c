/* What sim says of a hard level, and what tune and gen do with bots and elements. */
#include <stdlib.h>

#include "base/text.h"
#include "support/packs.h"
#include "json/parse.h"

/* No line can reach the jelly at a5. */
static const char cornered[] =
    "{'candyTypes': 5, 'moveLimit': 12, 'specials': false, 'startingPattern':"
    " ['......', '......', '..jj..', '_.....', 'j_....'], 'goals': [{'type': 'jelly'}]}";
static const char reds[] = "{'moveLimit': 15, 'goals': [{'type': 'red', 'count': 20}]}";

/* The first line of JSON that a command printed, until the next call. */
static const cJSON *printed(Ran ran)
{
    static cJSON *last;
    assert_int_equal(ran.status, 0);
    cJSON_Delete(last);
    last = cJSON_Parse(ran.out);
    assert_non_null(last);
    return last;
}

/* The item at a path such as "heat/4/0". */
static const cJSON *item_at(const cJSON *json, const char *path)
{
    for (char *rest = scratch_keep(text_copy(path)), *step; (step = strsep(&rest, "/"));) {
        json = cJSON_IsArray(json) ? cJSON_GetArrayItem(json, (int)strtol(step, NULL, 10))
                                   : cJSON_GetObjectItemCaseSensitive(json, step);
        if (!json)
            fail_msg("there is no %s", path);
    }
    return json;
}

static double number_at_path(const cJSON *json, const char *path)
{
    assert_true(cJSON_IsNumber(item_at(json, path)));
    return item_at(json, path)->valuedouble;
}

#define SIM(level, ...) printed(sweetfall_fed(level, "sim", "-", "--json", __VA_ARGS__))

static int games_won_within(const cJSON *sim, int moves)
{
    int games = 0;
    for (const cJSON *bar = item_at(sim, "movesToWin")->child; bar; bar = bar->next)
        games += strtol(bar->string, NULL, 10) <= moves ? bar->valueint : 0;
    return games;
}

/* The random bot does not know the limit, so it plays the same games under a later one. */
static void playing_on_agrees_with_a_later_limit_and_counts_as_a_loss(void **state)
{
    (void)state;
    const char *later = quoted("{'moveLimit': 20, 'goals': [{'type': 'red', 'count': 20}]}");
    const double later_wins = number_at_path(SIM(later, "--bot", "random"), "wins");
    const cJSON *sim = SIM(quoted(reds), "--bot", "random");
    const double wins = number_at_path(sim, "wins");
    assert_true(wins > 50 && later_wins > wins + 50);
    assert_int_equal(games_won_within(sim, 15), wins);
    assert_int_equal(games_won_within(sim, 20), later_wins);
    assert_float_equal(number_at_path(sim, "nearMisses"), ((later_wins - wins) / (1000 - wins)),
                       1e-5);
    assert_true(number_at_path(sim, "moves") <= 15000);
    assert_true(number_at_path(sim, "stars/0") == 1000 - wins);
    assert_true(number_at_path(sim, "stars/1") + number_at_path(sim, "stars/2") +
                    number_at_path(sim, "stars/3") ==
                wins);
    assert_true(number_at_path(sim, "bestScore") > number_at_path(sim, "score/p90"));

    double unlucky = 1;
    int attempts = 0;
    for (; unlucky > 0.05; attempts++)
        unlucky *= 1 - wins / 1000;
    assert_true(number_at_path(sim, "attempts/p95") == attempts);
}

static void a_timed_round_is_played_on_too(void **state)
{
    (void)state;
    const cJSON *sim =
        SIM(quoted("{'mode': 'blitz', 'timeLimit': 10, 'targetScore': 16000}"), "--bot", "casual");
    assert_true(number_at_path(sim, "nearMisses") > 0.2);
    assert_true(number_at_path(sim, "goalsMissed/targetScore") == 1);
    assert_int_equal(games_won_within(sim, 14), number_at_path(sim, "wins"));
}

static void the_heat_is_where_the_work_was_left(void **state)
{
    (void)state;
    const cJSON *sim = SIM(quoted(cornered), "--games", "100");
    assert_true(number_at_path(sim, "heat/4/0") == 1 && number_at_path(sim, "heat/0/0") == 0);
    assert_true(number_at_path(sim, "heat/2/2") < 0.2 && number_at_path(sim, "nearMisses") == 0);
    assert_true(number_at_path(sim, "goalsMissed/jelly") == 1);
    assert_true(cJSON_IsNull(item_at(sim, "attempts/p50")));
    assert_contains(sweetfall_fed(quoted(cornered), "sim", "-").out, "most often at a5");

    sim = SIM(quoted("{'moveLimit': 2, 'elements': {'owl': {'layers': 9, 'countsAs': 'bird'}},"
                     "'legend': {'O': {'owl': 9}}, 'goals': [{'type': 'bird'}],"
                     "'startingPattern': ['.....', '.....', '.....', '...O.']}"),
              "--games", "50");
    assert_true(number_at_path(sim, "heat/3/3") > 0.9 &&
                number_at_path(sim, "goalsMissed/bird") == 1);
}

static void a_typical_lost_game_verifies(void **state)
{
    (void)state;
    const char *path = scratch_path("lost.json");
    const char *const levels[] = {reds, "{'mode': 'blitz', 'timeLimit': 9, 'targetScore': 900000}",
                                  "{'seed': 5, 'moveLimit': 2, 'targetScore': 900000}"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        SIM(quoted(levels[i]), "--games", "50", "--bot", "casual", "--lost", path);
        assert_contains(sweetfall("replay", "--verify", path).out, ": lost");
    }
    assert_contains(sweetfall_fed("{\"targetScore\": 1}", "sim", "-", "--lost", path).err,
                    "no game was lost");
    assert_int_equal(sweetfall("sim", "orchard", "--lost", path).status, 2);
}

static void the_curve_flags_a_level_where_skill_adds_little(void **state)
{
    (void)state;
    const char *pack = quoted(
        scratch_keep(text_format("{'levels': [%s, {'targetScore': 1}, {'moveLimit': 1}]}", reds)));
    const char *curve = strstr(sweetfall_fed(pack, "sim", "-", "--games", "99").out, "each bot");
    assert_non_null(curve);
    assert_true(strstr(curve, "skill adds little") > strstr(curve, "\n2 "));
    assert_null(strstr(curve, "\n3 "));
    const cJSON *sim = SIM(pack, "--compare");
    assert_true(cJSON_IsTrue(item_at(sim, "skillMatters")));
    assert_true(number_at_path(sim, "winRates/random") < number_at_path(sim, "winRates/casual"));
    assert_true(number_at_path(sim, "winRates/casual") < number_at_path(sim, "winRates/greedy"));
}

static void a_level_that_luck_never_wins_is_not_flagged(void **state)
{
    (void)state;
    const char *curve = strstr(sweetfall("sim", "puzzles", "--games", "1").out, "each bot");
    const char *last = strstr(curve, "\npyramid ");
    assert_contains(last, "  0   0   0\n");
}

static double casual_rate(const char *level)
{
    return number_at_path(SIM(level, "--bot", "casual", "--seed", "5000", "--games", "400"),
                          "winRate");
}

static void varying_goals_keeps_the_length_and_the_drawing(void **state)
{
    (void)state;
    const Ran ran = sweetfall_fed(
        quoted(
            "{'colors': {'red': 2, 'green': 2, 'blue': 2, 'white': 1, 'orange': 1}, 'moveLimit': "
            "12,"
            "'startingPattern': ['.......', '.......', '...j...', '.......', '.......', '.......'],"
            "'obstacles': [{'type': 'rock', 'count': 9, 'layers': 3}], 'targetScore': 40000,"
            "'goals': [{'type': 'jelly'}, {'type': 'rock', 'count': 9}, {'type': 'red', 'count': "
            "90}]}"),
        "tune", "-", "--vary", "goals", "--bot", "casual");
    const cJSON *tuned = printed(ran);
    assert_true(number_at_path(tuned, "moveLimit") == 12 &&
                number_at_path(tuned, "targetScore") < 40000);
    assert_true(number_at_path(tuned, "obstacles/0/count") < 9 &&
                number_at_path(tuned, "obstacles/0/layers") < 3);
    assert_contains(ran.out, "\"...j...\"");
    assert_contains(ran.err, "(was 90)");
    assert_float_equal(casual_rate(ran.out), 0.5, 0.15);
}

static void varying_colours_keeps_those_that_goals_need(void **state)
{
    (void)state;
    const char *level = quoted("{'colors': ['red', 'green', 'blue', 'yellow', 'purple', 'white'],"
                               "'moveLimit': 10, 'goals': [{'type': 'white', 'count': 40}]}");
    const Ran ran = sweetfall_fed(level, "tune", "-", "--vary", "colors", "--bot", "casual");
    assert_contains(ran.err, "(was 6)");
    assert_true(number_at_path(printed(ran), "moveLimit") == 10);
    assert_true(casual_rate(ran.out) > casual_rate(level) + 0.1);
    assert_contains(
        sweetfall_fed(quoted(reds), "tune", "-", "--vary", "colors", "--win-rate", "0.1").err,
        "candyTypes 7 (was 6)");
}

static void tune_says_why_a_target_cannot_be_met(void **state)
{
    (void)state;
    const Ran stuck = sweetfall_fed(quoted(cornered), "tune", "-", "--vary", "colors");
    assert_contains(stuck.err, "out of moves, with jelly unfinished");
    assert_true(number_at_path(printed(stuck), "candyTypes") == 5);
    assert_contains(sweetfall_fed(quoted(cornered), "tune", "-", "--vary", "goals").err,
                    "no goal's count");
    const char *supplied =
        quoted("{'moveLimit': 60, 'goals': [{'type': 'jelly', 'count': 1}], 'startingPattern':"
               "['.....', '.....', '..j..', '.....', '.....']}");
    assert_contains(sweetfall_fed(supplied, "tune", "-", "--vary", "goals").err,
                    "all that the board can supply");
}

static void check_holds_a_level_to_the_bot_that_it_was_tuned_with(void **state)
{
    (void)state;
    const char *path = scratch_write(
        "p.json",
        quoted("{'winRate': 0.2, 'moveLimit': 15, 'goals': [{'type': 'red', 'count': 20}]}"));
    assert_int_equal(
        sweetfall("tune", path, "--skill", "0.3", "--vary", "goals", "-o", path).status, 0);
    const char *tuned = scratch_read("p.json");
    assert_contains(tuned, "\"winRateBot\": \"casual:0.3\"");
    assert_int_equal(sweetfall("check", "--strict", path).status, 0);
    assert_int_equal(sweetfall("check", "--strict", "--bot", "greedy", path).status, 0);
    assert_string_equal(sweetfall("tune", path, "--vary", "goals").out, tuned);

    const char *skill = strstr(tuned, "0.3\"");
    const char *other =
        scratch_keep(text_format("%.*s1%s", (int)(skill - tuned), tuned, strchr(skill, '"')));
    assert_contains(sweetfall_fed(other, "check", "-").err, "the casual:1 bot won");
    assert_int_equal(sweetfall("check", path, "--bot", "greedy", "--skill", "1").status, 2);
    assert_int_equal(sweetfall("check", path, "--skill", "1.5").status, 2);
}

static void gen_uses_the_library_and_the_bot(void **state)
{
    (void)state;
    const Ran ran = sweetfall("gen", "--count", "12", "--bot", "casual");
    assert_int_equal(sweetfall_fed(ran.out, "check", "--strict", "-").status, 0);
    int ready = 0;
    for (const cJSON *level = item_at(printed(ran), "levels")->child; level; level = level->next) {
        const char *goal = item_at(level, "goals/0/type")->valuestring;
        ready += element_named(NULL, goal) == ELEMENT_NONE && strcmp(goal, "striped") != 0;
        assert_string_equal(item_at(level, "winRateBot")->valuestring, "casual");
        assert_null(cJSON_GetObjectItem(level, "elements"));
    }
    assert_in_range(ready, 2, 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(playing_on_agrees_with_a_later_limit_and_counts_as_a_loss),
        scratch_test(a_timed_round_is_played_on_too),
        scratch_test(the_heat_is_where_the_work_was_left),
        scratch_test(a_typical_lost_game_verifies),
        scratch_test(the_curve_flags_a_level_where_skill_adds_little),
        scratch_test(a_level_that_luck_never_wins_is_not_flagged),
        scratch_test(varying_goals_keeps_the_length_and_the_drawing),
        scratch_test(varying_colours_keeps_those_that_goals_need),
        scratch_test(tune_says_why_a_target_cannot_be_met),
        scratch_test(check_holds_a_level_to_the_bot_that_it_was_tuned_with),
        scratch_test(gen_uses_the_library_and_the_bot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
