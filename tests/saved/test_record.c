#include <ctype.h>

#include "base/text.h"
#include "bot/bot.h"
#include "report/position.h"
#include "support/games.h"

static const char *const levels[] = {
    "{'moveLimit': 9, 'goals': [{'type': 'cake', 'count': 2}], 'boosters': {'moves': 1},"
    " 'legend': {'P': {'portal': 'c3'}, 'F': {'fuse': 9}},"
    " 'startingPattern': ['..P..', '.F_2.', '.j..c', '..k..', '.....']}",
    "{'mode': 'blitz', 'boardRows': 5, 'boardCols': 5, 'candyTypes': 3, 'timeLimit': 9}",
    "{'mode': 'bloom', 'layers': [{'rows': ['......', '......']}]}",
};

static const char *record_of(const char *level)
{
    Session *session = session_dealt(NULL, level_written(level), 3);
    session_play_first(session, 2);
    const char *text = scratch_keep(record_text(session_record(session)));
    session_close(session);
    return text;
}

static void expect_refusal(const char *text, const char *cause)
{
    Errors errors = {0};
    Record *record = record_load(scratch_write("record.json", text), &errors);
    assert_false(record && record_verify(record, &errors));
    expect_notice(&errors, cause);
    record_free(record);
}

static void a_record_reads_back_as_it_was_written(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const char *text = record_of(levels[i]);
        Record *record = record_load(scratch_write("record.json", text), &(Errors){0});
        assert_true(record && record_verify(record, &(Errors){0}));
        assert_string_equal(scratch_keep(record_text(record)), text);
        record_free(record);
    }
}

static void a_revision_of_any_size_reads_back(void **state)
{
    (void)state;
    const char *text = replaced(record_of(levels[0]), "'packId'",
                                "'revision': '18446744073709551615',\n  'packId'");
    Record *record = record_load(scratch_write("record.json", text), &(Errors){0});
    assert_string_equal(scratch_keep(record_text(record)), text);
    record_free(record);
}

static void each_fault_is_named(void **state)
{
    (void)state;
    static const struct {
        const char *old, *new, *cause;
    } faults[] = {
        {"'format': 2", "'format': 3", "newer version"},
        {"'format': 2,", "", "\"format\" is missing"},
        {"'level':", "'lever':", "no record"},
        {"'seed': 3", "'seed': -3", "seed must be"},
        {"'moves': [", "'moves': ['z99',", "moves[0] must be a move"},
        {"'moves': [", "'moves': ['a1-c3',", "move 1 (a1-c3) is illegal"},
        {"'score':", "'score':9", "but it says"},
        {"'movesUsed':2", "'movesUsed':1", "do not lead to its position"},
        {"'movesUsed':2", "'movesUsed':9", "no moves left"},
        {"'movesGranted':0", "'movesGranted':999999999", "do not fit"},
        {"{'piece':'hole'}", "{'piece':'empty'}", "not the level's"},
        {"{'piece':'hole'},", "", "position.cells[1] must have 5 cells"},
        {"'moves': [", "'anchorAt': 1, 'moves': [", "needs an anchor"},
    };
    const char *text = record_of(levels[0]);
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        expect_refusal(replaced(text, faults[i].old, faults[i].new), faults[i].cause);
}

/* Swaps one value in the position for another that would suit some key. */
static const char *mutated(const char *text, Rng *rng)
{
    static const char *const numbers[] = {"0", "1", "2", "3", "9", "99", "255", "1000000000"};
    static const char *const words[] = {"red",  "white", "empty",   "hole",   "bomb",
                                        "cake", "won",   "playing", "rainbow"};
    const char *position = strstr(text, "\"position\""), *at;
    do
        at = position + rng_below(rng, (unsigned)strlen(position) - 1);
    while (!strchr(":[,", at[0]) || !(isdigit(at[1]) || (at[0] == ':' && at[1] == '"')));
    const bool is_word = *++at == '"';
    at += is_word;
    const char *value = is_word ? words[rng_below(rng, COUNT_OF(words))]
                                : numbers[rng_below(rng, COUNT_OF(numbers))];
    return scratch_keep(
        text_format("%.*s%s%s", (int)(at - text), text, value, at + strcspn(at, "\",]}")));
}

static void a_tampered_position_is_refused_or_plays_on(void **state)
{
    (void)state;
    Rng rng = rng_seeded(1);
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const char *sound = record_of(levels[i]);
        int played = 0;
        for (int round = 0; round < 400; round++) {
            Errors errors = {0};
            const char *text = mutated(round % 2 ? sound : mutated(sound, &rng), &rng);
            Record *record = record_load(scratch_write("record.json", text), &errors);
            assert_true(!record == (errors.count > 0));
            Bot bot = bot_new(BOT_RANDOM, 1);
            Game *game = record ? &record->attempt.game : NULL;
            for (int move = 0; game && game->status == STATUS_PLAYING; move++) {
                assert_true(move < 300);
                game_play(game, bot_choose(&bot, game), NULL);
            }
            played += record != NULL;
            errors_free(&errors);
            record_free(record);
        }
        assert_in_range(played, 10, 390);
    }
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_record_reads_back_as_it_was_written),
        scratch_test(a_revision_of_any_size_reads_back),
        scratch_test(each_fault_is_named),
        scratch_test(a_tampered_position_is_refused_or_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
