/* Which levels play alike, and which records are of an installed level. */
#include "base/text.h"
#include "play/campaign.h"
#include "play/daily.h"
#include "saved/identity.h"
#include "support/pack_visits.h"

static void levels_differ_by_every_key_that_bears_on_play_and_by_no_other(void **state)
{
    (void)state;
    static const char *const alike[] = {
        "{'levelId': 'x'}", "{'title': 'x'}",  "{'tip': 'x'}",
        "{'winRate': 0.5}", "{'fish': false}", "{'comment': 1, 'mode': 'swap'}",
    };
    static const char *const unlike[] = {
        "{}",
        "{'comboScoreBase': 51}",
        "{'moveLimit': 9}",
        "{'timeLimit': 9}",
        "{'seed': 9}",
        "{'seed': '18446744073709551614'}",
        "{'seed': '18446744073709551615'}",
        "{'fish': true}",
        "{'mode': 'blitz'}",
        "{'boosters': {'hammer': 1}}",
        "{'boardRows': 5}",
        "{'boardCols': 5}",
        "{'targetScore': 9}",
        "{'targetScore': 9, 'starScores': [10, 11]}",
        "{'obstacles': [{'type': 'ice', 'count': 2}]}",
        "{'startingPattern': ['r...', '....', '....']}",
        "{'startingPattern': ['.r..', '....', '....']}",
    };
    const Level *plain = level_written("{}");
    for (size_t i = 0; i < COUNT_OF(alike); i++) {
        assert_true(identity_same_level(level_written(alike[i]), plain));
        assert_true(identity_fingerprint(level_written(alike[i])) == identity_fingerprint(plain));
    }
    for (size_t i = 0; i < COUNT_OF(unlike); i++) {
        for (size_t k = 0; k < i; k++) {
            const Level *one = level_written(unlike[i]), *other = level_written(unlike[k]);
            assert_false(identity_same_level(one, other));
            assert_true(identity_fingerprint(one) != identity_fingerprint(other));
        }
    }
}

/* Stored files are named by it, so a new level key must leave it as it is. */
static void a_fingerprint_never_changes(void **state)
{
    (void)state;
    const Level *level = level_written(
        "{'moveLimit': 9, 'goals': [{'type': 'red', 'count': 5}], 'startingPattern': ['r...', "
        "'.I..', '...J'], 'obstacles': [{'type': 'ice', 'count': 2}]}");
    assert_int_equal(identity_fingerprint(level), UINT64_C(0x12ea350b24266fc9));
}

/* Records */

static void a_record_is_the_dailys_only_on_that_days_level_and_deal(void **state)
{
    (void)state;
    InstalledPacks packs = installed_packs_load_built_in();
    const Pack *daily = installed_packs_find(&packs, DAILY_PACK_ID);
    const Level level = daily_level(daily, 20000);
    Record *record = record_new(DAILY_PACK_ID, &level, level.seed, (Boosters){0});
    assert_true(campaign_pack_has(daily, record));
    record->attempt.seed++;
    assert_false(campaign_pack_has(daily, record));
    record->attempt.seed--;
    record->level.move_limit++;
    assert_false(campaign_pack_has(daily, record));
    record_free(record);
    installed_packs_free(&packs);
}

static const char *verdict_on(const char *pack)
{
    const Ran verified = sweetfall_fed(sweetfall("solve", pack).out, "replay", "--verify", "-");
    assert_int_equal(verified.status, 0);
    return verified.out;
}

static void verifying_says_when_the_level_is_not_the_installed_one(void **state)
{
    (void)state;
    assert_null(strstr(verdict_on("orchard"), "installed"));
    assert_contains(verdict_on(put("orchard.json", LEVEL("first-pick", 9))), "not the installed");
    assert_contains(verdict_on(put("orchard.json", LEVEL("made-up", 9))), "not the installed");
    assert_contains(verdict_on(put("other.json", LEVEL("a", 9))), "pack is not installed");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(levels_differ_by_every_key_that_bears_on_play_and_by_no_other),
        scratch_test(a_fingerprint_never_changes),
        scratch_test(a_record_is_the_dailys_only_on_that_days_level_and_deal),
        scratch_test(verifying_says_when_the_level_is_not_the_installed_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
