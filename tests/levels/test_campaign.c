/* The levels that ship with the game. */
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/text.h"
#include "bot/playtest.h"
#include "bot/sim.h"
#include "editor/draft.h"
#include "game/rank.h"
#include "modes/bloom/bouquets.h"
#include "modes/modes.h"
#include "play/campaign.h"
#include "support/bands.h"
#include "support/built_in_levels.h"
#include "support/test.h"

typedef void LevelCheck(const Level *level);

static void check_levels(const InstalledPacks *packs, LevelCheck *check)
{
    FOR_EACH_PACK (pack, packs)
        FOR_EACH_LEVEL (level, pack)
            check(level);
}

/* What there is */

static void the_campaign_has_plenty_of_each_game(void **state)
{
    const InstalledPacks *packs = *state;
    int of_mode[MODE_COUNT] = {0}, puzzles = 0;
    FOR_EACH_PACK (pack, packs)
        if (campaign_includes(pack))
            FOR_EACH_LEVEL (level, pack)
                ++*(level_is_puzzle(level) ? &puzzles : &of_mode[level->mode->id]);
    assert_true(of_mode[MODE_SWAP] >= 128);
    assert_true(of_mode[MODE_BLOOM] >= 20);
    assert_true(of_mode[MODE_BLITZ] >= 10);
    assert_true(puzzles >= 10);
    assert_true(installed_packs_find(packs, DAILY_PACK_ID)->count >= 31);
    assert_true(installed_packs_find(packs, ENDLESS_PACK_ID)->count >= 4);
}

static bool is_swap_world(const Pack *pack)
{
    const Level *first = levels_of(pack);
    return campaign_includes(pack) && first->mode->id == MODE_SWAP && !level_is_puzzle(first);
}

static void each_swap_world_ends_in_a_duel_with_its_character(void **state)
{
    const InstalledPacks *packs = *state;
    int worlds = 0;
    FOR_EACH_PACK (pack, packs) {
        const Level *boss = &levels_of(pack)[pack->count - 1];
        if (!is_swap_world(pack))
            continue;
        worlds++;
        assert_true(*boss->rival.name && strstr(pack_world(pack).character.name, boss->rival.name));
        if (!boss->rival.trick.is_given || !*boss->rival.lines.trick || !*boss->tip)
            fail_msg("%s needs a trick, a line to call it out, and a tip", boss->id);
    }
    assert_int_equal(worlds, 8);
}

static void only_endless_games_have_no_goal(void **state)
{
    const InstalledPacks *packs = *state;
    FOR_EACH_PACK (pack, packs)
        FOR_EACH_LEVEL (level, pack)
            assert_int_equal(level_has_goal(level), strcmp(pack->id, ENDLESS_PACK_ID) != 0);
}

/* The ladder's duels differ by their rivals, and have a test of their own. */
static bool is_rung(const Level *level)
{
    return level->mode->has_rival && level->win_rate_is == WIN_RATE_EXEMPT;
}

static bool same_shape(const Level *a, const Level *b)
{
    const size_t pile_size = (size_t)a->pile.flower_count * sizeof(Flower);
    return !cells_any(a->pattern.open ^ b->pattern.open) &&
           a->pile.flower_count == b->pile.flower_count &&
           memcmp(a->pile.flowers, b->pile.flowers, pile_size) == 0;
}

static bool same_bouquet(const Level *a, const Level *b)
{
    return a->pile.flower_count && b->pile.flower_count &&
           memcmp(bouquet_of_level(a).hue, bouquet_of_level(b).hue, sizeof a->pile.bouquet.hue) ==
               0;
}

static void check_unlike_others(const InstalledPacks *packs, const Level *level)
{
    FOR_EACH_PACK (pack, packs)
        FOR_EACH_LEVEL (other, pack) {
            if (other == level)
                return;
            if (strcmp(level->title, other->title) == 0)
                fail_msg("%s has the title of %s", level->id, other->id);
            if (level_has_goal(level) && level_has_goal(other) && !is_rung(level) &&
                !is_rung(other) && same_shape(level, other))
                fail_msg("%s has the shape of %s", level->id, other->id);
            if (same_bouquet(level, other))
                fail_msg("%s has the bouquet of %s", level->id, other->id);
        }
}

static void titles_shapes_and_bouquets_are_distinct(void **state)
{
    const InstalledPacks *packs = *state;
    FOR_EACH_PACK (pack, packs)
        FOR_EACH_LEVEL (level, pack)
            check_unlike_others(packs, level);
}

static void check_presentation(const Level *level)
{
    if (level->id_is_number || !*level->title)
        fail_msg("%s needs a title, and an id that outlasts a change of order", level->id);
    if (strlen(level->tip) > 76 || level->pattern.rows > 10 || level->pattern.cols > 13)
        fail_msg("%s does not fit 80x24 with small tiles", level->id);
}

static void levels_are_named_and_fit_a_small_window(void **state)
{
    check_levels(*state, check_presentation);
}

static void loading_and_saving_changes_nothing(void **state)
{
    (void)state;
    for (const Embedded *file = embedded_packs; file->name; file++) {
        Errors errors = {0};
        Draft *draft = draft_parse(file->text, file->size, file->name, &errors);
        assert_non_null(draft);
        for (size_t i = 0; i < draft_count(draft); i++) {
            Level level;
            assert_true(draft_level(draft, i, &level, &errors));
            draft_put(draft, i, &level);
        }
        char *text = draft_text(draft);
        assert_string_equal(text, file->text);
        free(text);
        draft_free(draft);
    }
}

/* Rhythm and fairness; test_difficulty.c measures the rest */

static void packs_rise_in_a_sawtooth(void **state)
{
    const InstalledPacks *packs = *state;
    FOR_EACH_PACK (pack, packs) {
        if (!campaign_includes(pack) || level_is_puzzle(levels_of(pack)))
            continue;
        assert_true(band_has(BAND_EASY, &levels_of(pack)[0]));
        const Level *last = &levels_of(pack)[pack->count - 1];
        assert_true(band_has(BAND_HARD, last - last->mode->has_rival)); /* before the boss */
        FOR_EACH_LEVEL (level, pack)
            if (band_has(BAND_HARD, level) && band_has(BAND_HARD, level - 1))
                fail_msg("%s is the second hard level in a row", level->id);
    }
}

static void check_puzzle(const Level *level)
{
    if (!level_is_puzzle(level))
        return;
    const Playtest playtest = playtest_level(level);
    if (playtest.verdict != PLAYTEST_SOLVABLE || playtest.moves != level->move_limit)
        fail_msg("%s allows %d moves, and is %s", level->id, level->move_limit, playtest.text);
    SimResult result = {0};
    sim_sample(level, 50, &result);
    if (sim_win_rate(&result) > 0.2)
        fail_msg("the obvious moves solve %s", level->id);
    sim_free(&result);
}

static void puzzles_can_be_solved_but_not_greedily(void **state)
{
    check_levels(*state, check_puzzle);
}

/* The pictures fix colours, and with those a deal has to search for its win. */
static void check_deals(const Level *level)
{
    Move line[KNOWN_WIN_MAX];
    for (uint64_t seed = 1; seed <= 100 && level->mode->known_win; seed++)
        if (!level->mode->known_win(level, seed, line))
            fail_msg("%s cannot be won from seed %d", level->id, (int)seed);
}

static void every_deal_of_a_pile_can_be_won(void **state)
{
    check_levels(*state, check_deals);
}

static void a_hundred_moves_of_zen_climb_only_the_first_ranks(void **state)
{
    const Pack *endless = installed_packs_find(*state, ENDLESS_PACK_ID);
    const SimPlan plan = {bot_spec(BOT_CASUAL), .games = 20, .max_moves = 100, .jobs = 1};
    SimResult result = {0};
    sim_run(&levels_of(endless)[pack_find(endless, "zen")], &plan, &result);
    assert_in_range(rank_of(histogram_percentile(&result.scores, 50)).number, 3, RANK_COUNT / 3);
    sim_free(&result);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_campaign_has_plenty_of_each_game),
        cmocka_unit_test(each_swap_world_ends_in_a_duel_with_its_character),
        cmocka_unit_test(only_endless_games_have_no_goal),
        cmocka_unit_test(titles_shapes_and_bouquets_are_distinct),
        cmocka_unit_test(levels_are_named_and_fit_a_small_window),
        cmocka_unit_test(loading_and_saving_changes_nothing),
        cmocka_unit_test(packs_rise_in_a_sawtooth),
        cmocka_unit_test(puzzles_can_be_solved_but_not_greedily),
        cmocka_unit_test(every_deal_of_a_pile_can_be_won),
        cmocka_unit_test(a_hundred_moves_of_zen_climb_only_the_first_ranks),
    };
    return cmocka_run_group_tests(tests, built_in_levels_load, built_in_levels_free);
}
