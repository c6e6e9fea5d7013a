/* The built-in expedition, as the greedy bot finds it. */
#include "base/parallel.h"
#include "expedition/trials.h"
#include "support/expeditions.h"

static TrialResult trials_of(const Expedition *expedition, Pick pick, uint64_t games)
{
    const TrialPlan plan = {bot_spec(BOT_GREEDY), pick, 1, parallel_cores(), 1, .games = games};
    return trials_run(expedition, &plan);
}

static void charms_win_it_and_choosing_them_well_wins_it_more(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named("expedition");
    const TrialResult none = trials_of(expedition, PICK_NONE, 100);
    const TrialResult random = trials_of(expedition, PICK_RANDOM, 140);
    const TrialResult best = trials_of(expedition, PICK_BEST, 40);
    assert_in_range(none.wins, 0, 2);
    assert_in_range(random.wins, 7, 35);
    assert_true(best.wins * random.games >= 2 * random.wins * best.games);

    int builds = 0;
    for (int i = 0; i < expedition->charms.count; i++) {
        if (2 * best.charms[i].won > best.wins || 2 * random.charms[i].won > random.wins)
            fail_msg("%s is in most wins", expedition->charms.items[i].name);
        builds += best.builds[i] > 0;
    }
    assert_true(builds >= 4);
    expedition_free(expedition);
}

static void the_second_rank_is_plainly_harder(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named("expedition");
    TrialPlan plan = {bot_spec(BOT_GREEDY), PICK_RANDOM, 1, parallel_cores(), 1, .games = 400};
    const uint64_t at_first = trials_run(expedition, &plan).wins;
    plan.rank = 2;
    assert_in_range(trials_run(expedition, &plan).wins, 1, at_first * 3 / 5);
    expedition_free(expedition);
}

/* Of the target of the fifth stage, which no one charm reaches. */
static int reach_with(const Expedition *expedition, const Change *const charms[], int count)
{
    Level level;
    const Journey journey = {expedition, .rank = 1};
    assert_int_equal(
        journey_level_with(&journey, 4, (Route){0, NO_PERIL, 0}, charms, count, &level), 0);
    return trials_reach(&level, 1, 40);
}

static void every_charm_takes_the_bot_a_tenth_further(void **state)
{
    (void)state;
    Expedition *expedition = expedition_named("expedition");
    const Changes *charms = &expedition->charms;
    const int bare = reach_with(expedition, NULL, 0);
    assert_true(charms->count >= 40);
    for (const Change *charm = charms->items; charm < charms->items + charms->count; charm++) {
        const Change *const pair[] = {charm, &charms->items[charm->needs[0]]};
        const int before = charm->need_count ? reach_with(expedition, pair + 1, 1) : bare;
        const int after = reach_with(expedition, pair, 1 + (charm->need_count > 0));
        if (after * 10 < before * 11)
            fail_msg("%s takes it from %d to %d", charm->name, before, after);
    }
    expedition_free(expedition);
}

static void every_board_takes_every_charm_peril_and_rank(void **state)
{
    (void)state;
    assert_string_equal(sweetfall("check", "--strict", "levels/expedition/expedition.json").err,
                        "");
}

static void sim_gives_the_win_rate_and_each_charm(void **state)
{
    (void)state;
    const Ran ran = sweetfall("sim", "--expedition", "--bot", "greedy", "--pick", "none", "--json",
                              "--games", "3");
    assert_true(number_in(ran, "winRate") == 0);
    assert_contains(ran.out, "{\"name\":\"Wild Card\",\"taken\":0,\"won\":0}");

    const Ran one =
        sweetfall("sim", "--expedition", short_expedition_path(), "--json", "--jobs", "1");
    assert_true(number_in(one, "winRate") == 1);
    assert_string_equal(one.out,
                        sweetfall("sim", short_expedition_path(), "--json", "--jobs", "3").out);
    assert_contains(sweetfall("sim", "--expedition", short_expedition_path(), "--rank", "3").err,
                    "no rank 3");
    assert_contains(sweetfall("sim", "--expedition", "orchard").err, "is no expedition");
    assert_contains(sweetfall("sim", "orchard", "--pick", "best").err, "for a whole expedition");
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        scratch_test(charms_win_it_and_choosing_them_well_wins_it_more),
        scratch_test(the_second_rank_is_plainly_harder),
        scratch_test(every_charm_takes_the_bot_a_tenth_further),
        scratch_test(every_board_takes_every_charm_peril_and_rank),
        scratch_test(sim_gives_the_win_rate_and_each_charm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
