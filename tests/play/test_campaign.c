#include <stdlib.h>

#include "base/text.h"
#include "bot/fair.h"
#include "format/pack_json.h"
#include "play/campaign.h"
#include "play/daily.h"
#include "support/games.h"

static const time_t new_year = 1798761600; /* 2027-01-01 00:00 UTC */

static Pack built_in(const char *name, const char *levels)
{
    const char *text = quoted(scratch_keep(
        text_format("{'defaults': {'targetScore': 900, 'moveLimit': 9}, 'levels': [%s]}", levels)));
    Pack pack;
    assert_true(pack_parse(&pack, text, strlen(text), name, &(Errors){0}));
    pack.built_in = true;
    stpcpy(pack.key.text, pack.id);
    return pack;
}

static void win(Progress *progress, const Pack *pack, size_t index)
{
    const Level level = pack_level(pack, index);
    progress_add(progress, &(Achievement){pack->id, &level, 2, .score = {.game = index + 1}});
}

static void assert_level(LevelRef ref, const Pack *pack, size_t index)
{
    assert_ptr_equal(ref.pack, pack);
    assert_int_equal(ref.index, index);
}

static void a_player_may_skip_ahead_by_two(void **state)
{
    (void)state;
    Progress *progress = progress_load(&(Errors){0});
    Pack pack = built_in("orchard.json", "{}, {}, {}, {}, {}, {}, {}");
    static const struct {
        size_t won, open, next;
    } steps[] = {{0, 4, 1}, {3, 5, 4}, {4, 6, 5}, {1, 7, 5}, {6, 7, 2}};
    assert_int_equal(campaign_standing(progress, &pack).open, 3);
    assert_null(campaign_level_after(progress, &pack, "3").pack);
    assert_null(campaign_level_after(progress, &pack, "none").pack);
    assert_level(campaign_level_after(progress, &pack, "2"), &pack, 2);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        win(progress, &pack, steps[i].won);
        const Standing standing = campaign_standing(progress, &pack);
        assert_int_equal(standing.open, steps[i].open);
        assert_int_equal(standing.next, steps[i].next);
        assert_true(standing.won == i + 1 && standing.stars == 2 * (int)standing.won);
    }
    pack_free(&pack);
    progress_free(progress);
}

static void only_built_in_campaign_packs_lock(void **state)
{
    (void)state;
    Progress *progress = progress_load(&(Errors){0});
    static const char *const names[] = {"mine.json", "endless.json", "daily.json"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Pack pack = built_in(names[i], "{}, {}, {}, {}, {}");
        pack.built_in = i > 0;
        assert_int_equal(campaign_standing(progress, &pack).open, 5);
        pack_free(&pack);
    }
    progress_free(progress);
}

static void the_next_level_is_in_the_first_pack_not_all_won(void **state)
{
    (void)state;
    Progress *progress = progress_load(&(Errors){0});
    Pack packs[] = {built_in("daily.json", "{}"), built_in("a.json", "{}"),
                    built_in("b.json", "{'targetScore': null}, {}")};
    const InstalledPacks installed = {.items = packs, .count = COUNT_OF(packs)};
    assert_level(campaign_next(progress, &installed), &packs[1], 0);
    win(progress, &packs[1], 0);
    assert_level(campaign_next(progress, &installed), &packs[2], 1);
    win(progress, &packs[2], 1);
    assert_null(campaign_next(progress, &installed).pack);
    for (size_t i = 0; i < COUNT_OF(packs); i++)
        pack_free(&packs[i]);
    progress_free(progress);
}

static void the_daily_challenge_depends_on_the_utc_date_alone(void **state)
{
    (void)state;
    Pack pack = built_in("daily.json", "{'title': 'A'}, {'title': 'B'}");
    const Level morning = daily_level(&pack, day_of(new_year));
    setenv("TZ", "UTC-14", 1);
    const Level night = daily_level(&pack, day_of(new_year + 86399));
    const Level next = daily_level(&pack, day_of(new_year + 86400));
    assert_string_equal(night.id, "2027-01-01");
    assert_true(night.has_seed && night.seed == morning.seed && next.seed != night.seed);
    assert_string_equal(night.title, morning.title);
    assert_string_not_equal(next.title, night.title);
    MoveList line = {0};
    assert_true(fair_line(&night, night.seed, &line));
    free(line.items);
    pack_free(&pack);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(a_player_may_skip_ahead_by_two),
        scratch_test(only_built_in_campaign_packs_lock),
        scratch_test(the_next_level_is_in_the_first_pack_not_all_won),
        scratch_test(the_daily_challenge_depends_on_the_utc_date_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
