/* What `run -` offers to bots, through the real binary, in each mode. */
#include <stdio.h>

#include "base/text.h"
#include "support/games.h"
#include "support/program.h"
#include "json/value.h"

#define TEXT(...) ((const char *)scratch_keep(text_format(__VA_ARGS__)))

static const char *const levels[] = {
    "{'boardRows': 6, 'boardCols': 7, 'moveLimit': 200, 'boosters': {'hammer': 1}}",
    "{'moveLimit': 200, 'goals': [{'type': 'relic'}, {'type': 'post', 'count': 900}],"
    " 'elements': {'post': {'endless': true}, 'dust': {'slot': 'floor', 'layers': 2},"
    "              'relic': {'slot': 'buried'}},"
    " 'legend': {'P': {'post': 1}, 'D': {'dust': 2, 'relic': 1}},"
    " 'startingPattern': ['. . . . . .', '. . . . . .', '. . . . . .', '. . . . . .', 'P D D . . "
    "_']}",
    "{'mode': 'blitz', 'timeLimit': 600}",
    "{'mode': 'bloom', 'traySize': 9, 'tightness': 0, 'layers': [{'rows': ['. . . . . .', '. . . "
    ". . .']},"
    " {'rows': ['. . . . . .', '. . . . . .']}]}",
};

static const char *pack_of(const char *json)
{
    return scratch_write("pack.json", quoted(json));
}

/* From 0; -1 is the last. */
static const char *line_of(const char *text, int number)
{
    for (const char *end; (end = strchr(text, '\n')) && number && end[1]; number--)
        text = end + 1;
    assert_true(number <= 0);
    return TEXT("%.*s", (int)strcspn(text, "\n"), text);
}

/* A key's value as JSON, or the item at `index` of it without quotes; "" if there is none. */
static const char *value_of(const char *line, const char *key, int index)
{
    cJSON *json = cJSON_Parse(line);
    const cJSON *value = cJSON_GetObjectItem(json, key);
    assert_non_null(value);
    value = index < 0 ? value : cJSON_GetArrayItem(value, index);
    const char *text = !value                  ? ""
                       : cJSON_IsString(value) ? TEXT("%s", value->valuestring)
                                               : scratch_keep(cJSON_PrintUnformatted(value));
    cJSON_Delete(json);
    return text;
}

static const char *answer(const char *pack, const char *output, const char *input)
{
    const Ran ran = sweetfall_fed(input, "run", pack, output, "-");
    assert_int_equal(ran.status, 0);
    return line_of(ran.out, -1);
}

/* The lines that play the first legal move so many times. */
static const char *opening(const char *pack, int count)
{
    const char *moves = "";
    for (int i = 0; i < count; i++)
        moves = TEXT("%s%s\n", moves, value_of(answer(pack, "--json", moves), "legalMoves", 0));
    return moves;
}

static void reset_deals_as_a_new_process_would(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const char *pack = pack_of(levels[i]), *moves = opening(pack, 2);
        const char *fresh = line_of(sweetfall("run", pack, "--json", "--seed", "77").out, 0);
        assert_string_equal(answer(pack, "--json", TEXT("%shammer:a1\nreset 77", moves)), fresh);
        assert_string_equal(answer(pack, "--json", "reset 77\nhammer:a1\nRESET"), fresh);
        assert_string_equal(answer(pack, "--json", TEXT("%sreset\n%s", moves, moves)),
                            answer(pack, "--json", moves));
        assert_contains(answer(pack, "--json", TEXT("%sreset\nundo", moves)), "no move to undo");
    }
}

static void undo_goes_back_one_line_at_a_time(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const char *pack = pack_of(levels[i]),
                   *input = TEXT("%sundo\nundo\nundo", opening(pack, 3));
        const char *out = sweetfall_fed(input, "run", pack, "--compact", "-").out;
        for (int back = 1; back <= 3; back++) {
            assert_string_equal(line_of(out, 3 + back), line_of(out, 3 - back));
            assert_string_not_equal(line_of(out, 3 + back), line_of(out, 2 + back));
        }
    }
}

static void undo_stops_at_each_wait_of_a_long_game(void **state)
{
    (void)state;
    enum { STEPS = 450 };
    const char *input = "";
    for (int i = 0; i < 2 * STEPS; i++)
        input = TEXT("%s%s\n", input, i >= STEPS ? "undo" : i % 3 == 2 ? "c3" : "wait");
    const char *out = sweetfall_fed(input, "run", pack_of(levels[2]), "--compact", "-").out;
    for (int back = 1; back <= STEPS; back++)
        assert_string_equal(line_of(out, STEPS + back), line_of(out, STEPS - back));
}

static void try_changes_nothing_and_guesses_afresh(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const char *pack = pack_of(levels[i]), *move = opening(pack, 1), *moves = opening(pack, 3);
        const char *tries = TEXT("try %stry %stry %stry %s", move, move, move, move);
        const char *record = scratch_path("record.json");
        sweetfall_fed(moves, "run", pack, "--record", record, "-");
        const char *untried = scratch_read("record.json");
        const char *out = sweetfall_fed(TEXT("%s%s", tries, moves), "run", pack, "--json",
                                        "--record", record, "-")
                              .out;
        assert_string_equal(scratch_read("record.json"), untried);
        for (int tried = 1; tried <= 4; tried++) {
            assert_string_equal(value_of(line_of(out, tried), "movesUsed", -1), "1");
            assert_string_not_equal(line_of(out, tried), line_of(out, tried + 1));
        }
    }
}

/* Two games that look alike, though the move shows that they differ. */
static void expect_no_leak(const char *one, const char *other, const char *move)
{
    const char *input = TEXT("try %s\ntry %s\n%s\nwait\n", move, move, move);
    const char *first = sweetfall_fed(input, "run", pack_of(one), "--compact", "-").out;
    const char *second = sweetfall_fed(input, "run", pack_of(other), "--compact", "-").out;
    for (int line = 0; line < 3; line++)
        assert_string_equal(line_of(first, line), line_of(second, line));
    assert_string_not_equal(first, second);
}

static void try_gives_away_nothing_hidden(void **state)
{
    (void)state;
    const char *swap = "{'seed': 1, 'startingPattern': ['r r g r', 'b y b y', 'y g y g']}";
    expect_no_leak(swap, replaced(swap, "1", "2"), "c1-d1");
    const char *scripted = "{'sources': {'gun': {'first': 'ppo'}},"
                           " 'legend': {'R': {'color': 'red', 'source': 'gun'}},"
                           " 'startingPattern': ['R R g r', 'b y b y', 'y g y g']}";
    expect_no_leak(scripted, replaced(scripted, "ppo", "oop"), "c1-d1");
    const char *blitz =
        "{'seed': 1, 'mode': 'blitz', 'startingPattern': ['r r r', 'b y b', 'g g g']}";
    expect_no_leak(blitz, replaced(blitz, "1", "2"), "a1");
    const char *bloom = "{'mode': 'bloom', 'pots': 0, 'flowers': [[0, 0, 'blue'], [2, 0, 'green'],"
                        " [0, 0, 'red'], [2, 0, 'red'], [4, 0, 'red'], [6, 0, 'blue'],"
                        " [8, 0, 'blue'], [0, 2, 'green'], [2, 2, 'green']]}";
    expect_no_leak(
        bloom, replaced(quoted(bloom), "'blue'], [2, 0, 'green'", "'green'], [2, 0, 'blue'"), "3");
}

static void a_compact_line_has_only_what_is_in_sight(void **state)
{
    (void)state;
    const char *swap = "{'moveLimit': 3, 'boosters': {'switch': 2}, 'goals': [{'type': 'jelly'}],"
                       " 'elements': {'tin': {'layers': 2}},"
                       " 'legend': {'T': {'tin': 2}, 'J': {'color': 'blue', 'jelly': 2}},"
                       " 'startingPattern': ['r r g r', 'J y r y', '_ T y g']}";
    assert_string_equal(
        answer(pack_of(swap), "--compact", ""),
        quoted(
            "{'status':'playing','score':0,'movesLeft':3,'clock':0,'clockLeft':null,'goals':[2],"
            "'boosters':[0,2,0,0],'cells':'r r g r bjj y r y _ {tin:2} y g','actions':[5,6,14]}"));
    const char *blitz = "{'mode': 'blitz', 'startingPattern': ['b y b', 'r r r', 'g g g']}";
    assert_string_equal(value_of(answer(pack_of(blitz), "--compact", "4@10"), "cells", -1),
                        "?~ ?~ ?~ b~ y~ b~ g g g");
    assert_contains(answer(pack_of("{'mode': 'duel', 'seed': 5}"), "--compact", "a1-b1"),
                    quoted("'turn':0,'round':1,'turnMovesLeft':1,'waitingScore':0,"));
    const char *bloom = "{'mode': 'bloom', 'pots': 1, 'traySize': 4,"
                        " 'flowers': [[0, 0, 'red'], [0, 0, 'red'], [2, 0, 'red']]}";
    assert_contains(
        answer(pack_of(bloom), "--compact", "3"),
        quoted("'flowers':'?r-','pots':'r1 -0 -0 -0 -0 -0','tray':'----','actions':[2]}"));
}

static void the_actions_are_the_legal_moves(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const char *pack = pack_of(levels[i]), *names = answer(pack, "--compact", "describe");
        const char *compact = answer(pack, "--compact", ""), *json = answer(pack, "--json", "");
        int count = 0;
        for (const char *move; *(move = value_of(json, "legalMoves", count)); count++) {
            const char *action = value_of(compact, "actions", count);
            assert_string_equal(value_of(names, "actions", (int)strtol(action, NULL, 10)), move);
            assert_string_equal(answer(pack, "--compact", action), answer(pack, "--compact", move));
        }
        assert_true(count > 0 && !*value_of(compact, "actions", count));
    }
}

static void a_bad_request_is_refused_and_play_goes_on(void **state)
{
    (void)state;
    static const char *const refusals[][2] = {
        {"reset -1", "a seed is a whole number"},
        {"reset 18446744073709551616", "a seed is a whole number"},
        {"reset 1 2", "a seed is a whole number"},
        {"undo", "no move to undo"},
        {"undo 2", "takes nothing"},
        {"udno", "no such request; did you mean 'undo'?"},
        {"rest 5", "did you mean 'reset'?"},
        {"try", "needs a move"},
        {"try a1-c1", "not side by side"},
        {"85", "no action of that number"},
        {"99999999999999999999999", "no action of that number"},
        {"13", "off the board"},
        {"1.0", "an action is a whole number"},
        {"0", "no clock"},
    };
    const char *pack = pack_of(levels[0]), *move = opening(pack, 1);
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        const char *input = TEXT("%s\n%s", refusals[i][0], move);
        const char *out = sweetfall_fed(input, "run", pack, "--compact", "-").out;
        assert_contains(value_of(line_of(out, 1), "error", -1), refusals[i][1]);
        assert_string_equal(line_of(out, 2), answer(pack, "--compact", move));
    }
    assert_int_equal(sweetfall("run", pack, "--json", "--compact").status, 2);
    assert_int_equal(sweetfall("run").status, 2);
}

static void a_game_goes_on_from_its_record(void **state)
{
    (void)state;
    const char *record = scratch_path("record.json");
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const char *pack = pack_of(levels[i]), *two = opening(pack, 2), *three = opening(pack, 3);
        sweetfall_fed(two, "run", pack, "--record", record, "-");
        const Ran ran = sweetfall_fed(TEXT("%sundo\nundo\n", three + strlen(two)), "run", "--from",
                                      record, "--record", record, "--compact", "-");
        assert_string_equal(line_of(ran.out, 0), answer(pack, "--compact", two));
        assert_string_equal(line_of(ran.out, 1), answer(pack, "--compact", three));
        assert_string_equal(line_of(ran.out, 3), answer(pack, "--compact", opening(pack, 1)));
        assert_contains(sweetfall("replay", "--verify", record).out, "moves used 1,");
        assert_contains(sweetfall("run", pack, "--from", record).err, "takes no PACK");
    }
    assert_int_equal(sweetfall("run", "--from", record, "--seed", "2").status, 2);
    assert_int_equal(sweetfall("run", "--from", "-", "-").status, 2);
    assert_contains(sweetfall("run", "--from", pack_of("{'levels': [{}]}")).err, "this is a pack");
}

static const char *example_bot_plays(const char *level)
{
    const char *command =
        TEXT("python3 -I -S man/example-bot.py --program '%s' --games 2 --moves 200 '%s' >'%s'",
             SWEETFALL_PROGRAM, pack_of(level), scratch_path("out"));
    assert_int_equal(system(command), 0); /* NOLINT(cert-env33-c) */
    return scratch_read("out");
}

static void the_example_bot_wins_in_each_mode(void **state)
{
    (void)state;
    assert_contains(example_bot_plays(replaced(levels[1], "900", "2")), "won 2 of 2");
    assert_contains(example_bot_plays("{'mode': 'blitz', 'timeLimit': 30, 'targetScore': 5000}"),
                    "won 2 of 2");
    assert_contains(example_bot_plays(levels[3]), "won 2 of 2");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(reset_deals_as_a_new_process_would),
        scratch_test(undo_goes_back_one_line_at_a_time),
        scratch_test(undo_stops_at_each_wait_of_a_long_game),
        scratch_test(try_changes_nothing_and_guesses_afresh),
        scratch_test(try_gives_away_nothing_hidden),
        scratch_test(a_compact_line_has_only_what_is_in_sight),
        scratch_test(the_actions_are_the_legal_moves),
        scratch_test(a_bad_request_is_refused_and_play_goes_on),
        scratch_test(a_game_goes_on_from_its_record),
        scratch_test(the_example_bot_wins_in_each_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
