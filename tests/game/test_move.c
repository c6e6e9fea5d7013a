#include "base/util.h"
#include "game/move.h"
#include "support/test.h"

enum { A1 = 0, C4 = 3 * SIDE_MAX + 2, D4 = C4 + 1, P16 = SPOT_COUNT - 1 };

static const struct {
    const char *text;
    Move move;
} moves[] = {
    {"c4-d4", {MOVE_SWAP, .from = C4, .to = D4}},
    {"d4-c4", {MOVE_SWAP, .from = D4, .to = C4}},
    {"a1", {MOVE_TAP, .from = A1}},
    {"p16", {MOVE_TAP, .from = P16}},
    {"1", {MOVE_PICK, .flower = 0}},
    {"384", {MOVE_PICK, .flower = 383}},
    {"wait", {.kind = MOVE_WAIT}},
    {"hammer:c4", {MOVE_BOOSTER, BOOSTER_HAMMER, .from = C4}},
    {"switch:p16-p16", {MOVE_BOOSTER, BOOSTER_SWITCH, .from = P16, .to = P16}},
    {"shuffle", {MOVE_BOOSTER, .booster = BOOSTER_SHUFFLE}},
    {"moves", {MOVE_BOOSTER, .booster = BOOSTER_MOVES}},
    {"pack", {MOVE_BOOSTER, .booster = BOOSTER_PACK}},
    {"sweep", {MOVE_BOOSTER, .booster = BOOSTER_SWEEP}},
    {"pot", {MOVE_BOOSTER, .booster = BOOSTER_POT}},
};

static Move parsed(const char *text)
{
    Move move;
    if (!move_parse(text, &move))
        fail_msg("\"%s\" is refused", text);
    return move;
}

static void each_kind_of_move_is_written_and_read(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        Move move = moves[i].move;
        assert_string_equal(move_text(move, false).text, moves[i].text);
        move.clock = MOVE_UNSTAMPED;
        for (size_t j = 0; j < COUNT_OF(moves); j++)
            assert_int_equal(move_equal(parsed(moves[j].text), move), i == j);
    }
}

static void a_timed_move_carries_its_clock(void **state)
{
    (void)state;
    assert_string_equal(move_text((Move){MOVE_TAP, .from = C4, .clock = 1250}, true).text,
                        "c4@1250");
    const uint32_t clocks[] = {0, 1250, MOVE_UNSTAMPED - 1};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        for (size_t j = 0; j < COUNT_OF(clocks); j++) {
            Move move = moves[i].move;
            move.clock = clocks[j];
            assert_true(move_equal(parsed(move_text(move, true).text), move));
        }
}

static void letter_case_makes_no_difference(void **state)
{
    (void)state;
    assert_true(move_equal(parsed("C4-D4"), parsed("c4-d4")));
    assert_true(move_equal(parsed("Hammer:C4"), parsed("hammer:c4")));
    assert_true(move_equal(parsed("WAIT@5"), parsed("wait@5")));
}

static void what_is_no_move_is_refused(void **state)
{
    (void)state;
    const char *const texts[] = {
        "",          "c",         "c0",          "c17",
        "q1",        "c4-",       "c4-d",        "c4d4",
        "c4-d4-e4",  "-c4",       "c-4",         "0",
        "-1",        "1.5",       "65537",       "hammer",
        "hammer:",   "hammer:q1", "switch",      "waiting",
        "switch:c4", "pots",      "pot:c4",      "c4@",
        "c4@-1",     "c4@1s",     "@5",          "c4@4294967295",
        "\u00e74",   "c4@1@2",    "c4294967297", "c4@99999999999999999999999",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (move_parse(texts[i], &(Move){0}))
            fail_msg("\"%s\" is accepted", texts[i]);
}

static void every_cell_has_a_name_that_reads_back(void **state)
{
    (void)state;
    for (int spot = 0; spot < SPOT_COUNT; spot++)
        assert_int_equal(parsed(spot_name((Spot)spot).text).from, spot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_move_is_written_and_read),
        cmocka_unit_test(a_timed_move_carries_its_clock),
        cmocka_unit_test(letter_case_makes_no_difference),
        cmocka_unit_test(what_is_no_move_is_refused),
        cmocka_unit_test(every_cell_has_a_name_that_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
