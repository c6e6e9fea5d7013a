#include <stdlib.h>

#include "base/text.h"
#include "support/packs.h"

#define PUZZLE(rows) "'refill': false, 'goals': [{'type': 'empty'}], 'startingPattern': " rows

static const char doubtful[] =
    "{'levels': [{'levelId': 'easy', 'moveLimit': 5, 'targetScore': 100},"
    "{'levelId': 'hopeless', 'moveLimit': 1, 'targetScore': 9000000},"
    "{'levelId': 'mislabelled', 'moveLimit': 5, 'targetScore': 100, 'winRate': 0.1},"
    "{" PUZZLE("['---', 'rrg', 'ggr']") "}, {" PUZZLE("['b--', 'rrg', 'ggr']") "}]}";

static void sound_packs_pass(void **state)
{
    (void)state;
    const Ran ran = sweetfall_fed("{}", "check", "--quick", PACKS_SAMPLE_PATH, "-");
    assert_int_equal(ran.status, 0);
    assert_string_equal(ran.out, PACKS_SAMPLE_PATH ": ok, 7 levels\nstandard input: ok, 1 level\n");
    assert_string_equal(ran.err, "");
}

static void a_faulty_pack_fails_and_the_rest_are_still_checked(void **state)
{
    (void)state;
    const Ran ran =
        sweetfall_fed("[1,]", "check", "--quick", "-", "no-such-pack", PACKS_SAMPLE_PATH);
    assert_int_equal(ran.status, 1);
    assert_string_equal(ran.err,
                        "standard input:1:4: not valid JSON: a comma before ']'\n"
                        "no-such-pack: no such file or installed pack; see 'sweetfall list'\n");
    assert_string_equal(ran.out, PACKS_SAMPLE_PATH ": ok, 7 levels\n");
    assert_int_equal(sweetfall("check").status, 2);
}

static void the_bot_warns_and_strict_makes_that_a_failure(void **state)
{
    (void)state;
    const Ran ran = sweetfall_fed(quoted(doubtful), "check", "-");
    assert_int_equal(ran.status, 0);
    assert_contains(ran.err, "levels[1] (hopeless): warning: the greedy bot won 0 of");
    assert_contains(ran.err, "but winRate is 0.1\n");
    assert_contains(ran.err, "levels[4] (5): warning: unsolvable");
    assert_string_equal(ran.out, "standard input: levels[3] (4): solvable in 1 move\n"
                                 "standard input: ok, 5 levels, 3 warnings\n");
    assert_int_equal(sweetfall_fed(quoted(doubtful), "check", "--strict", "-").status, 1);
    assert_int_equal(sweetfall_fed(quoted(doubtful), "check", "--strict", "--quick", "-").status,
                     0);
}

static void json_has_a_line_for_each_pack(void **state)
{
    (void)state;
    const Ran ran = sweetfall_fed(quoted(doubtful), "check", "--json", "-", "no-such-pack");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.out, quoted("'ok':true,'errors':[],'warnings':['standard input: "));
    assert_contains(ran.out, quoted("{'levelId':'hopeless','verdict':'never-won','games':"));
    assert_contains(ran.out, quoted("{'levelId':4,'verdict':'solvable','moves':1}"));
    assert_contains(ran.out,
                    quoted("\n{'pack':'no-such-pack','ok':false,'errors':['no-such-pack: "));
}

static void a_pit_for_cakes_is_warned_of(void **state)
{
    (void)state;
    const Ran ran =
        sweetfall_fed(quoted("{'goals': [{'type': 'cake', 'count': 1}], 'moveLimit': 40,"
                             "'startingPattern': ['...@.', '.....', 'vvvv.', '____.']}"),
                      "check", "-");
    assert_contains(ran.err, "a cake can get into e4, from where it can reach no exit\n");
}

static void a_level_that_ends_but_has_no_goal_gets_a_note(void **state)
{
    (void)state;
    static const char *const levels[] = {"{'moveLimit': 20}", "{'timeLimit': 9}",
                                         "{'mode': 'blitz'}", "{'refill': false}"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const Ran ran = sweetfall_fed(quoted(levels[i]), "check", "--strict", "-");
        assert_int_equal(ran.status, 0);
        assert_contains(ran.out, "levels[0] (1): note: it cannot be won");
    }
    assert_contains(sweetfall_fed(quoted(levels[0]), "check", "--quick", "--json", "-").out,
                    quoted("'notes':['standard input: levels[0] (1): note: it cannot be won"));
}

static const char *notes_on(const char *keys)
{
    const char *level = quoted(scratch_keep(text_format("{%s}", keys)));
    const Ran ran = sweetfall_fed(level, "check", "--quick", "--strict", "-");
    assert_string_equal(ran.err, "");
    assert_int_equal(ran.status, 0);
    return ran.out;
}

static void a_rule_that_can_never_act_gets_a_note(void **state)
{
    (void)state;
#define TRIGGER(keys) "'triggers': [{'points': 1, " keys "}], "
#define TRICK "'mode': 'duel', 'rival': {'trick': {'blast': 1}, 'trickFrom': 'crate'}, "
    /* With `cure` in place of `bar`, the rule acts. */
    static const struct {
        const char *rule, *bar, *cure, *reason;
    } cases[] = {
        {TRIGGER("'when': 'clear', 'of': 'white'"), "'candyTypes': 6", "'candyTypes': 7",
         "triggers[0] can never act: candyTypes does not reach that colour"},
        {TRIGGER("'when': 'make', 'of': 'red'"), "'colors': ['blue', 'green', 'white']",
         "'candyTypes': 3", "it is not among the colors"},
        {TRIGGER("'when': 'make'"), "'specials': false", "'specials': true", "specials is off"},
        {TRIGGER("'when': 'make', 'of': 'fish'"), "'fish': false", "'fish': true", "fish is off"},
        {TRIGGER("'when': 'clear', 'of': 'fish'"), "'fish': false",
         "'drops': [{'cell': {'special': 'fish'}, 'every': 9}]", "fish is off"},
        {TRIGGER("'when': 'clear', 'of': 'dynamite'"), "'fish': true",
         "'obstacles': [{'type': 'dynamite', 'count': 1}]", "fourMakes is striped"},
        {TRIGGER("'when': 'make', 'of': 'rainbow'") "'boardRows': 4, ", "'boardCols': 4",
         "'boardCols': 5", "no room for a line of five"},
        {TRIGGER("'when': 'hit'"), "'obstacles': [{'type': 'pillar', 'count': 1}]",
         "'obstacles': [{'type': 'ice', 'count': 1}]", "no element that can be hit"},
        {TRIGGER("'when': 'wave', 'least': 65"), "'boardRows': 8", "'boardRows': 9",
         "more than the board has cells"},
        {TRIGGER("'when': 'move', 'every': 9") "'targetScore': 1, ", "'moveLimit': 8",
         "'moveLimit': 9", "more than the level has moves"},
        {TRICK, "'fish': true", "'obstacles': [{'type': 'crate', 'count': 1}]",
         "levels[0] (1): note: rival.trick can never act: the level has no crate"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(notes_on(scratch_keep(text_format("%s%s", cases[i].rule, cases[i].bar))),
                        cases[i].reason);
        assert_string_equal(
            notes_on(scratch_keep(text_format("%s%s", cases[i].rule, cases[i].cure))),
            "standard input: ok, 1 level\n");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(sound_packs_pass),
        scratch_test(a_pit_for_cakes_is_warned_of),
        scratch_test(a_faulty_pack_fails_and_the_rest_are_still_checked),
        scratch_test(the_bot_warns_and_strict_makes_that_a_failure),
        scratch_test(json_has_a_line_for_each_pack),
        scratch_test(a_level_that_ends_but_has_no_goal_gets_a_note),
        scratch_test(a_rule_that_can_never_act_gets_a_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
