/* The campaign teaches each thing alone, before it is mixed with others. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "modes/modes.h"
#include "play/campaign.h"
#include "support/bands.h"
#include "support/built_in_levels.h"
#include "support/test.h"

#define STRIPED PLANES_STRIPED
#define WRAPPED PLANE(PLANE_WRAPPED)
#define RAINBOW PLANE(PLANE_RAINBOW)
#define FISH PLANE(PLANE_FISH)

static bool has_drops(const Level *level)
{
    return level->plan.has_dropping_obstacles;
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
    bool is_not_on_board; /* so that no move can point at it */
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
    {"new candies", .is_in = has_drops, .is_not_on_board = true},
    {"clock", .is_in = level_is_timed, .is_not_on_board = true},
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

typedef enum { IN_EASY_LEVEL, IN_ANY_BUT_HARD } Place; /* the second for what helps the player */

static void check_guide(const Level *level)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        Game game;
        game_start(&game, level, seed, (Boosters){0});
        if (!level->guide.count || game_refusal(&game, level->guide.steps[0].move))
            fail_msg("the lesson %s needs a guided move that is legal on every deal", level->id);
    }
}

static void check_lesson(Lessons *lessons, const Level *level, const char *word, Place place)
{
    if (!level || !strcasestr(level->tip, word))
        fail_msg("\"%s\" must first appear in a level whose tip names it", word);
    if (place == IN_EASY_LEVEL ? !band_has(BAND_EASY, level) : band_has(BAND_HARD, level))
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

static void everything_is_introduced_alone_with_a_tip_and_a_guided_move(void **state)
{
    Lessons lessons = {0};
    for (int i = 0; i < (int)COUNT_OF(elements); i++) {
        const Level *first = first_with(*state, MODE_SWAP, has_element, i);
        check_lesson(&lessons, first, elements[i].word, IN_EASY_LEVEL);
        if (!elements[i].is_not_on_board)
            check_guide(first);
    }
    for (int i = 0; i < (int)COUNT_OF(pairs); i++) {
        const Level *first = first_with(*state, MODE_SWAP, offers_pair, i);
        check_lesson(&lessons, first, pairs[i].words, IN_ANY_BUT_HARD);
        check_guide(first);
    }
    for (int id = 0; id < MODE_COUNT; id++) {
        const Mode *mode = mode_get((ModeId)id);
        for (int i = 0; i < mode->booster_count && !mode->has_rival; i++)
            check_lesson(&lessons,
                         first_with(*state, mode->id, grants_booster, (int)mode->boosters[i]),
                         booster_names[mode->boosters[i]], IN_ANY_BUT_HARD);
    }
    free(lessons.items);
}

static bool has_own_element(const Level *level, const Element *element)
{
    const ElementId id = element_named(&level->elements, element->name);
    return id != ELEMENT_NONE && level->plan.in_play & PLANE(plane_of_element(id));
}

static const Level *first_with_own(const Pack *pack, const Element *element)
{
    FOR_EACH_LEVEL (level, pack)
        if (has_own_element(level, element))
            return level;
    return NULL;
}

/* Whether the pack's defaults define them, or a level. */
static void check_own_elements(Lessons *lessons, const Pack *pack)
{
    FOR_EACH_LEVEL (level, pack) {
        const Elements *own = &level->elements;
        for (const Element *element = own->own; element < own->own + own->own_count; element++) {
            const Level *first = first_with_own(pack, element);
            assert_non_null(first);
            if (first != level)
                continue;
            check_lesson(lessons, level, element_label(element), IN_EASY_LEVEL);
            check_guide(level);
        }
    }
}

static void a_worlds_elements_are_met_one_by_one_with_a_guided_move(void **state)
{
    const InstalledPacks *packs = *state;
    Lessons lessons = {0};
    FOR_EACH_PACK (pack, packs)
        if (campaign_includes(pack))
            check_own_elements(&lessons, pack);
    assert_true(lessons.count >= 17);
    free(lessons.items);
}

int main(void)
{
    text_init();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_is_introduced_alone_with_a_tip_and_a_guided_move),
        cmocka_unit_test(a_worlds_elements_are_met_one_by_one_with_a_guided_move),
    };
    return cmocka_run_group_tests(tests, built_in_levels_load, built_in_levels_free);
}
