/* How hard the built-in levels are, how long, and who earns their stars. A level's own winRate says
 * which band it must keep to. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "base/text.h"
#include "game/mode.h"
#include "play/campaign.h"
#include "support/bands.h"
#include "support/test.h"

enum { FIRST_SEED = 100000 }; /* tuning never saw these */
enum { GAMES_MIN = 60, GAMES_MAX = 1500, RANDOM_GAMES = 200 };
enum { SHORT_LEVELS = 3, LIMIT_MIN = 15, LIMIT_MAX = 30, MEDIAN_MIN = 17 };
enum { SWAP_PACE_MAX = 20, TAP_PACE_MAX = 45 }; /* moves a minute */
#define LEVEL_WORK (400 * WORK_PER_MILLISECOND)

typedef struct {
    Level level;
    bool is_of_campaign;
    SimResult own, random, search; /* by the level's own bot, and by two others */
    Histogram lengths;             /* of its own bot's games */
} Measured;

typedef struct {
    Measured *items;
    size_t count, capacity;
} Levels;

#define FOR_EACH_MEASURED(each, state)                                                             \
    for (const Measured *(each) = ((const Levels *)*(state))->items,                               \
                        *end = (each) + ((const Levels *)*(state))->count;                         \
         (each) < end; (each)++)

static Interval band_of(const Level *level)
{
    return band_has(BAND_EASY, level)   ? BAND_EASY
           : band_has(BAND_HARD, level) ? BAND_HARD
                                        : BAND_USUAL;
}

/* The ladder's duels differ by their rivals, and have a test of their own. */
static bool needs_band(const Measured *measured)
{
    const Level *level = &measured->level;
    return !level_is_puzzle(level) && (measured->is_of_campaign || !level->mode->has_rival);
}

static void play(const Level *level, BotSpec bot, uint64_t games, SimResult *result)
{
    const SimPlan plan = {bot, FIRST_SEED + result->games, games, SIM_MOVES_DEFAULT, .jobs = 1};
    sim_run(level, &plan, result);
}

static bool is_swap(const Measured *measured)
{
    return measured->is_of_campaign && measured->level.mode->id == MODE_SWAP &&
           !level_is_puzzle(&measured->level);
}

/* Whether further games could hardly put the level outside its band, or its median too low. */
static bool is_surely_right(const Measured *measured)
{
    const Interval band = band_of(&measured->level), rate = sim_win_interval(&measured->own, 2);
    return measured->own.games >= GAMES_MIN && rate.low >= band.low &&
           rate.high <= band.high + 1e-9 &&
           (!is_swap(measured) || histogram_percentile(&measured->lengths, 50) >= MEDIAN_MIN);
}

static void measure(void *context, uint64_t index)
{
    Measured *measured = &((Levels *)context)->items[index];
    const Level *level = &measured->level;
    SimResult *own = &measured->own;
    while (needs_band(measured) && !is_surely_right(measured) && own->games < GAMES_MAX &&
           own->work < LEVEL_WORK) {
        const uint64_t before = own->moves;
        play(level, level_bot(level), 1, own);
        histogram_add(&measured->lengths, (int64_t)(own->moves - before));
    }
    if (!measured->is_of_campaign)
        return;
    while (measured->random.games < RANDOM_GAMES && measured->random.work < LEVEL_WORK)
        play(level, bot_spec(BOT_RANDOM), 10, &measured->random);
    play(level, bot_spec(BOT_SEARCH), 1, &measured->search);
}

static int measure_levels(void **state)
{
    Levels *levels = *state = memory_new(1, sizeof *levels);
    InstalledPacks packs = installed_packs_load_built_in();
    for (const Pack *pack = packs.items; pack < packs.items + packs.count; pack++)
        for (size_t i = 0; i < pack->count; i++)
            if (pack->entries[i].has_goal)
                *LIST_APPEND(levels) =
                    (Measured){pack_level(pack, i), .is_of_campaign = campaign_includes(pack)};
    installed_packs_free(&packs);
    parallel_for(parallel_cores(), levels->count, measure, levels);
    return 0;
}

static int free_levels(void **state)
{
    Levels *levels = *state;
    for (Measured *each = levels->items; each < levels->items + levels->count; each++) {
        sim_free(&each->own);
        sim_free(&each->random);
        sim_free(&each->search);
        histogram_free(&each->lengths);
    }
    free(levels->items);
    free(levels);
    return 0;
}

/* A level whose games are too slow to play them all has the benefit of the doubt. */
static bool keeps_to_band(const Measured *measured)
{
    const bool is_known = measured->own.games == GAMES_MAX && measured->is_of_campaign;
    const Interval band = band_of(&measured->level);
    const Interval rate = sim_win_interval(&measured->own, is_known ? 0 : 2);
    return measured->own.wins && rate.high >= band.low && rate.low <= band.high + 1e-9;
}

static void each_level_is_won_as_often_as_its_band_says(void **state)
{
    int faults = 0;
    FOR_EACH_MEASURED (each, state) {
        const Level *level = &each->level;
        const Interval band = band_of(level);
        if (!needs_band(each))
            continue;
        if (!band_has(band, level))
            fail_msg("the winRate of %s is in no band", level->id);
        if (each->is_of_campaign && level_bot(level).kind != BOT_CASUAL)
            fail_msg("the winRateBot of %s must be casual", level->id);
        if (keeps_to_band(each))
            continue;
        print_error("the bot wins %.3f of %s, which is outside %.2f to %.2f: run tune\n",
                    sim_win_rate(&each->own), level->id, band.low, band.high);
        faults++;
    }
    assert_int_equal(faults, 0);
}

static void swap_levels_after_the_first_few_are_neither_short_nor_long(void **state)
{
    int seen = 0;
    FOR_EACH_MEASURED (each, state) {
        const Level *level = &each->level;
        const int median = (int)histogram_percentile(&each->lengths, 50);
        if (!is_swap(each) || seen++ < SHORT_LEVELS)
            continue;
        const bool has_only_clock = level_is_timed(level) && !level->move_limit;
        if (!has_only_clock && (level->move_limit < LIMIT_MIN || level->move_limit > LIMIT_MAX))
            fail_msg("%s allows %d moves", level->id, level->move_limit);
        if (median < MEDIAN_MIN)
            fail_msg("the median game of %s is %d moves long", level->id, median);
    }
    assert_true(seen >= 128);
}

static void timed_levels_are_tuned_at_a_pace_that_a_person_can_keep(void **state)
{
    FOR_EACH_MEASURED (each, state) {
        const Level *level = &each->level;
        const int most = level->mode->move_kind == MOVE_SWAP ? SWAP_PACE_MAX : TAP_PACE_MAX;
        if (each->is_of_campaign && level_is_timed(level) &&
            (!level->bot_pace || level->bot_pace > most))
            fail_msg("%s needs a botPace of at most %d", level->id, most);
    }
}

static void swap_levels_give_stars_for_what_is_left(void **state)
{
    FOR_EACH_MEASURED (each, state)
        if (is_swap(each) &&
            (!level_has_stars_for_speed(&each->level) || each->level.star_scores[1]))
            fail_msg("%s needs starMoves or starSeconds, and no starScores", each->level.id);
}

static double share_with(const SimResult *result, int stars)
{
    return (double)result->stars[stars] / (double)result->games;
}

static void skill_earns_the_stars(void **state)
{
    double levels = 0, lucky = 0, earned = 0;
    FOR_EACH_MEASURED (each, state) {
        if (!each->is_of_campaign)
            continue;
        levels++;
        lucky += share_with(&each->random, STARS_MAX);
        for (int stars = 1; stars <= STARS_MAX; stars++)
            earned += stars * share_with(&each->search, stars);
    }
    print_message("random play takes three stars in %.2f%% of games; search averages %.2f\n",
                  100 * lucky / levels, earned / levels);
    assert_true(lucky / levels < 0.03);
    assert_true(earned / levels >= 2.5);
}

static void teaching_levels_give_most_wins_two_stars(void **state)
{
    FOR_EACH_MEASURED (each, state)
        if (is_swap(each) && band_has(BAND_EASY, &each->level) &&
            3 * each->own.stars[1] > each->own.wins)
            fail_msg("over a third of the wins of %s get one star", each->level.id);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_is_won_as_often_as_its_band_says),
        cmocka_unit_test(swap_levels_after_the_first_few_are_neither_short_nor_long),
        cmocka_unit_test(timed_levels_are_tuned_at_a_pace_that_a_person_can_keep),
        cmocka_unit_test(swap_levels_give_stars_for_what_is_left),
        cmocka_unit_test(skill_earns_the_stars),
        cmocka_unit_test(teaching_levels_give_most_wins_two_stars),
    };
    return cmocka_run_group_tests(tests, measure_levels, free_levels);
}
