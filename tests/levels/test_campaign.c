/* The levels that ship with the game. */
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/memory.h"
#include "base/text.h"
#include "bot/playtest.h"
#include "bot/sim.h"
#include "editor/draft.h"
#include "format/pack_json.h"
#include "modes/bloom/bouquets.h"
#include "modes/modes.h"
#include "play/campaign.h"
#include "support/bands.h"
#include "support/test.h"

#define FOR_EACH_PACK(pack, packs)                                                                 \
    for (const Pack *(pack) = (packs)->items; (pack) < (packs)->items + (packs)->count; (pack)++)
#define FOR_EACH_LEVEL(level, pack)                                                                \
    for (const Level *(level) = levels_of(pack); (level) < levels_of(pack) + (pack)->count;        \
         (level)++)

enum { PACKS_MAX = 16 };

/* Each pack's levels side by side, for as long as the tests run. */
static struct {
    const Pack *first_pack;
    Level *of_pack[PACKS_MAX];
} unpacked;

static const Level *levels_of(const Pack *pack)
{
    return unpacked.of_pack[pack - unpacked.first_pack];
}

static void unpack(const InstalledPacks *packs)
{
    unpacked.first_pack = packs->items;
    FOR_EACH_PACK (pack, packs) {
        Level *levels = unpacked.of_pack[pack - packs->items] =
            memory_new(pack->count, sizeof(Level));
        for (size_t i = 0; i < pack->count; i++)
            levels[i] = pack_level(pack, i);
    }
}

/* Not installed_packs_load, which would skip a broken pack and add the user's own. */
static int load_packs(void **state)
{
    InstalledPacks *packs = *state = memory_new(1, sizeof *packs);
    packs->items = memory_new(PACKS_MAX, sizeof(Pack));
    for (const Embedded *file = embedded_packs; file->name; file++) {
        assert_true(packs->count < PACKS_MAX);
        Pack *pack = &packs->items[packs->count++];
        if (!pack_parse(pack, file->text, file->size, file->name, &packs->skipped))
            fail_msg("%s", packs->skipped.items[0]);
        pack->built_in = true;
    }
    unpack(packs);
    return 0;
}

static int free_packs(void **state)
{
    for (size_t i = 0; i < PACKS_MAX; i++)
        free(unpacked.of_pack[i]);
    installed_packs_free(*state);
    free(*state);
    return 0;
}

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

/* Teaching */

#define STRIPED PLANES_STRIPED
#define WRAPPED PLANE(PLANE_WRAPPED)
#define RAINBOW PLANE(PLANE_RAINBOW)
#define FISH PLANE(PLANE_FISH)

static bool has_drops(const Level *level)
{
    return level->plan.drops;
}

static bool has_fish(const Level *level)
{
    return level->fish;
}

/* A level has an element if its pattern, a goal or the function says so. */
static const struct {
    const char *word; /* that the tip must use */
    Planes planes;
    bool (*is_in)(const Level *level);
} elements[] = {
    {.word = "striped"},
    {.word = "wrapped"},
    {.word = "rainbow"},
    {"fish", .planes = FISH, .is_in = has_fish},
    {.word = "jelly"},
    {.word = "ice"},
    {.word = "chain"},
    {.word = "frosting"},
    {.word = "chocolate"},
    {.word = "cake"},
    {"rope", .planes = PLANES_ROPE},
    {"fuse", .planes = PLANES_FUSE},
    {"dynamite", .planes = PLANE(PLANE_DYNAMITE)},
    {"exit", .planes = PLANE(PLANE_EXIT)},
    {"portal", .planes = PLANE(PLANE_PORTAL)},
    {"belt", .planes = PLANES_BELT},
    {"new candies", .is_in = has_drops},
    {"clock", .is_in = level_is_timed},
};

static bool has_element(const Level *level, int index)
{
    const Planes counted = goal_type_named(NULL, elements[index].word).planes;
    return board_uses(&level->pattern, elements[index].planes | counted) ||
           level_wants(level, counted) || (elements[index].is_in && elements[index].is_in(level));
}

static bool grants_booster(const Level *level, int booster)
{
    return level->boosters.count[booster];
}

/* The campaign's first level of a mode that `has` a thing. */
static const Level *first_with(const InstalledPacks *packs, ModeId mode,
                               bool (*has)(const Level *level, int thing), int thing)
{
    FOR_EACH_PACK (pack, packs)
        FOR_EACH_LEVEL (level, pack)
            if (campaign_includes(pack) && level->mode->id == mode && has(level, thing))
                return level;
    return NULL;
}

/* The titles of the levels that introduce something. */
typedef struct {
    const char **items;
    size_t count, capacity;
} Lessons;

/* What helps the player needs no easy level, as a new element does. */
static void check_lesson(Lessons *lessons, const Level *level, const char *word, bool helps)
{
    if (!level || !strcasestr(level->tip, word))
        fail_msg("\"%s\" must first appear in a level whose tip names it", word);
    if (helps ? band_has(BAND_HARD, level) : !band_has(BAND_EASY, level))
        fail_msg("\"%s\" first appears in too hard a level", word);
    for (size_t i = 0; i < lessons->count; i++)
        if (lessons->items[i] == level->title)
            fail_msg("\"%s\" first appears together with something else that is new", word);
    *LIST_APPEND(lessons) = level->title;
}

static bool side_by_side(const Board *board, Planes one, Planes other)
{
    const Cells loose = board_movable(board);
    return cells_any(cells_beside(board_any_of(board, one) & loose) & board_any_of(board, other) &
                     loose);
}

static const struct {
    const char *words;
    Planes one, other;
} pairs[] = {
    {"two striped", STRIPED, STRIPED},
    {"striped candy with a wrapped", STRIPED, WRAPPED},
    {"two wrapped", WRAPPED, WRAPPED},
    {"rainbow with a striped", RAINBOW, STRIPED},
    {"rainbow with a wrapped", RAINBOW, WRAPPED},
    {"rainbow with a fish", RAINBOW, FISH},
    {"two rainbows", RAINBOW, RAINBOW},
    {"fish with a striped or wrapped", FISH, STRIPED | WRAPPED},
    {"two fish", FISH, FISH},
};

static bool offers_pair(const Level *level, int index)
{
    return side_by_side(&level->pattern, pairs[index].one, pairs[index].other);
}

static void everything_is_introduced_alone_with_a_tip(void **state)
{
    Lessons lessons = {0};
    for (int i = 0; i < (int)COUNT_OF(elements); i++)
        check_lesson(&lessons, first_with(*state, MODE_SWAP, has_element, i), elements[i].word,
                     false);
    for (int i = 0; i < (int)COUNT_OF(pairs); i++)
        check_lesson(&lessons, first_with(*state, MODE_SWAP, offers_pair, i), pairs[i].words, true);
    for (int id = 0; id < MODE_COUNT; id++) {
        const Mode *mode = mode_get((ModeId)id);
        for (int i = 0; i < mode->booster_count && !mode->has_rival; i++)
            check_lesson(&lessons,
                         first_with(*state, mode->id, grants_booster, (int)mode->boosters[i]),
                         booster_names[mode->boosters[i]], true);
    }
    free(lessons.items);
}

static bool has_own_element(const Level *level, const Element *element)
{
    const ElementId id = element_named(&level->elements, element->name);
    return id != ELEMENT_NONE && level->plan.in_play & PLANE(plane_of_element(id));
}

static bool guide_is_legal(const Level *level)
{
    Game game;
    game_start(&game, level, 1, (Boosters){0});
    return level->guide.count && !game_refusal(&game, level->guide.steps[0].move);
}

/* Those in a pack's defaults, which its first level therefore has. */
static void a_worlds_elements_are_met_one_by_one_with_a_guided_move(void **state)
{
    const InstalledPacks *packs = *state;
    Lessons lessons = {0};
    FOR_EACH_PACK (pack, packs) {
        const Elements *own = &levels_of(pack)->elements;
        for (int i = 0; i < own->own_count && campaign_includes(pack); i++) {
            const Level *first = NULL;
            FOR_EACH_LEVEL (level, pack)
                if (!first && has_own_element(level, &own->own[i]))
                    first = level;
            if (first && guide_is_legal(first))
                check_lesson(&lessons, first, element_label(&own->own[i]), false);
            else
                fail_msg("%s must first appear with a guided move", own->own[i].name);
        }
    }
    assert_true(lessons.count >= 15);
    free(lessons.items);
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
        cmocka_unit_test(everything_is_introduced_alone_with_a_tip),
        cmocka_unit_test(a_worlds_elements_are_met_one_by_one_with_a_guided_move),
    };
    return cmocka_run_group_tests(tests, load_packs, free_packs);
}
