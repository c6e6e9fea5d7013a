#include "base/text.h"
#include "format/pack_argument.h"
#include "play/daily.h"
#include "play/game_code.h"
#include "play/journey_code.h"
#include "support/calendar.h"
#include "support/expeditions.h"

static ShortCode code_of(const Pack *pack, const Level *level, uint64_t seed, int64_t score)
{
    Record *record = record_new(pack->id, level, seed, (Boosters){0});
    record->attempt.game.score = score;
    ShortCodeText text;
    ShortCode code;
    assert_true(game_code_of(pack, record, &text));
    assert_true(short_code_read(text.text, &code));
    assert_true(seed > UINT32_MAX || strlen(text.text) <= 29);
    record_free(record);
    return code;
}

static void every_built_in_level_is_found_by_its_code(void **state)
{
    (void)state;
    InstalledPacks packs = installed_packs_load_built_in();
    for (const Pack *pack = packs.items; pack < packs.items + packs.count; pack++) {
        for (size_t i = 0; i < pack->count; i++) {
            const Level level = pack_level(pack, i);
            const uint64_t seed = i % 2 ? UINT64_MAX : 999999999;
            const ShortCode code = code_of(pack, &level, seed, 123456);
            CodedGame game;
            assert_true(game_code_find(&code, &packs, &game, NULL));
            assert_ptr_equal(game.pack, pack);
            assert_string_equal(game.level.id, level.id);
            assert_true(game.seed == seed && game.score == 123456);
        }
    }
    installed_packs_free(&packs);
}

static void install(const char *level)
{
    setenv("XDG_DATA_HOME", scratch_path("data"), true);
    scratch_write("data/sweetfall/packs/mine.json", quoted(level));
}

/* What `play` says with no terminal, which a sound code gets as far as asking for. */
static const char *answer_to(const char *typed)
{
    const Ran ran = sweetfall("play", typed);
    assert_int_equal(ran.status, 1);
    return ran.err;
}

static void a_code_that_cannot_be_played_says_why(void **state)
{
    (void)state;
    install("{'levelId': 'one', 'moveLimit': 9}");
    Pack pack;
    assert_true(pack_open(&pack, "mine", &(Errors){0}));
    const Level level = pack_level(&pack, 0);
    const ShortCode code = code_of(&pack, &level, 5, 700);
    ShortCodeText typed = short_code_text(&code);
    pack_free(&pack);

    assert_contains(answer_to(typed.text), "terminal");
    install("{'levelId': 'one', 'moveLimit': 9, 'title': 'Renamed', 'tip': 'Reworded'}");
    assert_contains(answer_to(typed.text), "terminal");
    install("{'levelId': 'one', 'moveLimit': 10}");
    assert_contains(answer_to(typed.text), "level one of mine has changed");
    install("{'levelId': 'two', 'moveLimit': 9}");
    assert_contains(answer_to(typed.text), "not installed");
    assert_int_equal(sweetfall("play", typed.text, "--seed", "1").status, 2);
    assert_contains(sweetfall(typed.text).err, "did you mean 'play G");
    typed.text[3] = typed.text[3] == '2' ? '3' : '2';
    assert_contains(answer_to(typed.text), "as a code it is mistyped");
    assert_contains(answer_to(short_code_text(&(ShortCode){'Z', {1}, 1}).text), "newer version");
    assert_contains(sweetfall("play", "orchard", "bakery").err, "unexpected 'bakery'");
}

static void a_days_code_waits_for_its_day_and_needs_its_board(void **state)
{
    (void)state;
    InstalledPacks packs = installed_packs_load_built_in();
    const Pack *daily = installed_packs_find(&packs, DAILY_PACK_ID);
    const Level level = daily_level(daily, A_MONDAY);
    ShortCode code = code_of(daily, &level, level.seed, 48200);
    CodedGame game;
    Errors errors = {0};
    calendar_set(A_MONDAY - 1, 0);
    assert_false(game_code_find(&code, &packs, &game, &errors));
    assert_contains(packs_lines(&errors), "2024-10-07, and in UTC it is still 2024-10-06");
    calendar_set(A_MONDAY, 0);
    assert_true(game_code_find(&code, &packs, &game, NULL));
    assert_true(game.is_daily && game.day == A_MONDAY && game.score == 48200);
    code.numbers[0] ^= 1;
    assert_false(game_code_find(&code, &packs, &game, &errors));
    assert_contains(packs_lines(&errors), "the daily of 2024-10-07 has changed");
    installed_packs_free(&packs);
}

static const char *code_of_expedition(const char *text)
{
    Expedition *expedition = expedition_named(scratch_write("trek.json", quoted(text)));
    const ShortCodeText code = journey_code(&(Journey){expedition, .seed = 1, .rank = 1});
    expedition_free(expedition);
    return scratch_keep(text_copy(code.text));
}

static void an_expedition_keeps_its_code_whatever_the_order_of_its_keys(void **state)
{
    (void)state;
    const char *code = code_of_expedition("{'levels': [{'moveLimit': 9, 'targetScore': 20}],"
                                          " 'expedition': {'stages': [{}]}}");
    assert_string_equal(code_of_expedition("{'expedition': {'stages': [{}]}, 'comment': 'Sorted',"
                                           " 'levels': [{'targetScore': 20, 'moveLimit': 9}]}"),
                        code);
    assert_string_not_equal(code_of_expedition("{'levels': [{'moveLimit': 20, 'targetScore': 9}],"
                                               " 'expedition': {'stages': [{}]}}"),
                            code);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(every_built_in_level_is_found_by_its_code),
        scratch_test(a_code_that_cannot_be_played_says_why),
        scratch_test(a_days_code_waits_for_its_day_and_needs_its_board),
        scratch_test(an_expedition_keeps_its_code_whatever_the_order_of_its_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
