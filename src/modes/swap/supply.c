#include "modes/swap/supply.h"

#include <limits.h>

#include "board/footprint.h"
#include "game/goals.h"
#include "modes/swap/deal.h"

enum { ENDLESS = INT_MAX };

/* How much there can be in a whole game, and why no more. */
typedef struct {
    int amount;
    const char *reason;
} Supply;

bool supply_has_source(const Level *level, int stream)
{
    FOR_EACH_SPOT (spot, level->plan.ruled_sources)
        if (stream_of(board_source_at(&level->pattern, spot)) == stream)
            return true;
    return false;
}

/* How much of `planes`, or of a colour, is among the sources' first pieces. */
static int first_supply(const Level *level, Planes planes, Hue hue)
{
    const PieceSources *sources = &level->sources;
    int amount = 0;
    for (int stream = 0; stream < sources->named_count; stream++) {
        const int count = supply_has_source(level, stream) ? sources->named[stream].first_count : 0;
        for (int i = 0; i < count; i++) {
            const Thing *thing = &sources->first_kinds[sources->named[stream].first[i]];
            const Cell cell = thing_cell(&level->elements, thing);
            const Element *element = element_in(&level->elements, cell, SLOT_PIECE);
            if (planes_of_cell(&cell) & planes || (hue && cell.hue == hue))
                amount += element && element->counts_layers ? thing->layers : 1;
        }
    }
    return amount;
}

/* Every effect that can act in the level. */
typedef struct {
    const Effect *items[ELEMENT_MAX * ELEMENT_EFFECTS + TRIGGER_MAX + 1];
    int count;
} Effects;

static Effects effects_in_play(const Level *level)
{
    Effects effects = {{&level->rival.trick}, 1};
    for (int i = 0; i < level->triggers.count; i++)
        effects.items[effects.count++] = &level->triggers.items[i].effect;
    FOR_EACH_OF (plane, level->plan.in_play & PLANES_ELEMENT)
        for (int i = 0; i < ELEMENT_EFFECTS; i++)
            effects.items[effects.count++] = &level_element(level, plane)->effects[i];
    return effects;
}

/* Colours and specials */

static bool is_brought(const Level *level, Hue hue)
{
    for (int stream = 0; stream < STREAM_COUNT; stream++) {
        const Drops *drops = sources_drops(&level->sources, stream);
        for (int i = 0; i < drops->count; i++)
            if (drops->items[i].thing.hue == hue && drop_ever_applies(&drops->items[i]) &&
                supply_has_source(level, stream))
                return true;
    }
    const Effects effects = effects_in_play(level);
    for (int i = 0; i < effects.count; i++)
        if (effects.items[i]->place.hue == hue)
            return true;
    return false;
}

static Supply hue_supply(const Level *level, const Board *board, Hue hue)
{
    const int fixed = (int)cells_count(board_of_hue(board, hue));
    if (is_brought(level, hue))
        return (Supply){ENDLESS, NULL};
    if (!level_deals(level, hue))
        return (Supply){fixed, level->hue_count ? "candyTypes does not reach that colour"
                                                : "it is not among the colors"};
    const int random = (int)board_total(board, PLANE(PLANE_UNDEALT));
    return (Supply){level->refill ? ENDLESS : fixed + random, "refill is off"};
}

/* Why the level has no candy of that colour, or NULL. */
static const char *bar_to_hue(const Level *level, Hue hue)
{
    const Supply supply = hue_supply(level, &level->pattern, hue);
    return supply.amount || first_supply(level, 0, hue) ? NULL : supply.reason;
}

static bool has_room_for_line(Cells open, int length)
{
    Cells across = open, down = open;
    for (int i = 1; i < length; i++) {
        across &= cells_left(across);
        down &= cells_up(down);
    }
    return cells_any(across | down);
}

/* Why no match can make that special, or NULL. */
static const char *bar_to_making(const Level *level, Planes special)
{
    if (!level->specials)
        return "specials is off";
    if (special == PLANE(PLANE_FISH) && !level->fish)
        return "fish is off";
    if (special == PLANES_STRIPED && level->four_makes_dynamite)
        return "fourMakes is dynamite";
    if (special == PLANE(PLANE_DYNAMITE) && !level->four_makes_dynamite)
        return "fourMakes is striped";
    if ((special == PLANES_STRIPED || special == PLANE(PLANE_DYNAMITE)) &&
        !has_room_for_line(level->pattern.open, 4))
        return "the board has no room for a line of four";
    if (special == PLANE(PLANE_RAINBOW) && !has_room_for_line(level->pattern.open, 5))
        return "the board has no room for a line of five";
    return NULL;
}

static Supply special_supply(const Level *level, const Board *board, Planes special)
{
    const LevelPlan *plan = &level->plan;
    const char *reason = bar_to_making(level, special);
    const bool has_rainbows = level->specials || plan->in_play & PLANE(PLANE_RAINBOW);
    const bool can_be_copied =
        plan->in_play & special && has_rainbows && special != PLANE(PLANE_RAINBOW);
    const bool keeps_coming = !reason || can_be_copied || (plan->dropped | plan->placed) & special;
    return (Supply){keeps_coming ? ENDLESS : (int)board_total(board, special), reason};
}

/* Elements */

static bool has_blasts(const Level *level)
{
    const Effects effects = effects_in_play(level);
    for (int i = 0; i < effects.count; i++)
        if (effect_strikes(effects.items[i]))
            return true;
    return level->specials || level->plan.in_play & PLANES_FIRING ||
           level->boosters.count[BOOSTER_HAMMER];
}

/* Why nothing in the level can hit an element, or NULL. */
static const char *bar_to_hitting(const Level *level, const Element *element)
{
    const bool has_hue = !element->hit_by_hue || !bar_to_hue(level, element->hit_by_hue);
    if (!element->hit_by)
        return "nothing hits it";
    if ((element->hit_by & ~HIT_BLAST && has_hue) ||
        (element->hit_by & HIT_BLAST && has_blasts(level)))
        return NULL;
    return element->hit_by & ~HIT_BLAST ? "the level has no candy of the colour that hits it"
                                        : "only a blast hits it, and the level has none";
}

static bool never_goes(const Level *level, const Element *element)
{
    return element->endless || bar_to_hitting(level, element);
}

/* The cells in which something that never goes lies over `slot`. Belts carry covers and
 * pieces off. */
static Cells sealed_over(const Level *level, const Board *board, Slot slot)
{
    Cells sealed = CELLS_NONE;
    FOR_EACH_PLANE (plane, board, PLANES_ELEMENT & ~board->loose) {
        const Element *element = level_element(level, plane);
        const bool is_carried = element->slot != SLOT_FLOOR && slot > SLOT_PIECE;
        if (element->slot < slot && never_goes(level, element))
            sealed |=
                board->plane[plane] & ~(is_carried ? board_any_of(board, PLANES_BELT) : CELLS_NONE);
    }
    return sealed;
}

static int scattered_supply(const Level *level, Plane plane)
{
    int amount = 0;
    for (int i = 0; i < level->obstacle_count; i++)
        if (planes_of_stacks(&level->plan.obstacles[i]) & PLANE(plane))
            amount += level->obstacles[i].count *
                      (level_element(level, plane)->counts_layers ? level->obstacles[i].layers : 1);
    return amount;
}

static Supply spread_supply(const Level *level, const Board *board, Plane plane)
{
    if (!(level->plan.in_play & PLANE(plane)))
        return (Supply){0, "some cell must have it, to spread from"};
    const Cells closed = sealed_over(level, board, SLOT_BURIED) | board->plane[plane];
    return (Supply){(int)cells_count(board->open & ~closed) - scattered_supply(level, plane),
                    "it can spread to no more cells"};
}

static Supply element_supply(const Level *level, const Board *board, Plane plane)
{
    const LevelPlan *plan = &level->plan;
    const Element *element = level_element(level, plane);
    if (element->spreads)
        return spread_supply(level, board, plane);
    const bool needs_hits = !element->exits && element->slot != SLOT_BURIED;
    if (needs_hits && bar_to_hitting(level, element))
        return (Supply){0, bar_to_hitting(level, element)};

    const Cells all = board->plane[plane];
    const Cells sealed = footprint_touching(element, all, sealed_over(level, board, element->slot));
    const int amount = goal_amount(level, board, plane, ~sealed) + scattered_supply(level, plane) +
                       first_supply(level, PLANE(plane), HUE_NONE);
    const bool is_sent = plan->sent & PLANE(plane) &&
                         cells_any((plan->spouts | plan->inner_sources) & plan->exit_routes);
    if (is_sent || (plan->dropped | plan->placed | plan->growing) & PLANE(plane) ||
        (element->endless && amount))
        return (Supply){ENDLESS, NULL};
    if (element->exits)
        return (Supply){amount, level->refill ? "no column leads to an exit" : "refill is off"};
    return (Supply){amount, cells_any(sealed) ? "some lies under what can never go"
                                              : "add some to the pattern or to obstacles"};
}

/* Triggers */

const char *supply_bar_to_clearing(const Level *level, Sort sort)
{
    if (sort < SORT_STRIPED)
        return sort == SORT_ANY ? NULL : bar_to_hue(level, (Hue)sort);
    const Planes special = trigger_sort_planes(sort);
    return level->plan.in_play & special ? NULL : bar_to_making(level, special);
}

const char *supply_bar_to_making(const Level *level, Sort sort)
{
    const char *bar = bar_to_making(level, trigger_sort_planes(sort));
    return bar ? bar : supply_bar_to_clearing(level, sort);
}

const char *supply_bar_to_any_hit(const Level *level)
{
    FOR_EACH_OF (plane, level->plan.in_play & PLANES_ELEMENT)
        if (!bar_to_hitting(level, level_element(level, plane)))
            return NULL;
    return "the level has no element that can be hit";
}

/* Goals */

static int sum_of(int a, int b)
{
    return a == ENDLESS || b == ENDLESS ? ENDLESS : a + b;
}

static Supply goal_supply(const Level *level, const Board *board, int goal)
{
    const GoalType *type = &level->plan.goals[goal];
    Supply supply = {(int)board_total(board, type->planes & PLANES_ROPE),
                     "add some to the pattern or to obstacles"};
    if (type->kind == GOAL_COLOR)
        supply = hue_supply(level, board, type->hue);
    if (type->kind == GOAL_SPECIAL)
        supply = special_supply(level, board, type->planes);
    FOR_EACH_OF (plane, type->planes & PLANES_ELEMENT) {
        const Supply part = element_supply(level, board, plane);
        supply = (Supply){sum_of(supply.amount, part.amount),
                          level->plan.in_play & PLANE(plane) || part.amount ||
                                  level_element(level, plane)->spreads
                              ? part.reason
                              : supply.reason};
    }
    supply.amount =
        sum_of(supply.amount, first_supply(level, type->planes & ~PLANES_ELEMENT, type->hue));
    return supply;
}

/* Why the element of `plane` can never all go, or never be everywhere; or NULL. */
static const char *bar_to_finishing(const Level *level, const Board *board, Plane plane,
                                    Cells *where)
{
    const Element *element = level_element(level, plane);
    if (element->spreads) {
        *where = sealed_over(level, board, SLOT_BURIED) & ~board->plane[plane];
        return cells_any(*where) ? "it can never spread to" : NULL;
    }
    *where = board->plane[plane];
    if (element->slot == SLOT_BURIED || !bar_to_hitting(level, element))
        *where &= sealed_over(level, board, element->slot);
    return cells_any(*where) ? "nothing can ever remove it from" : NULL;
}

/* The name of an obstacle that never goes, and so bars a goal of all for `plane`; or NULL. */
static const char *lasting_obstacle(const Level *level, Plane plane)
{
    const bool spreads = level_element(level, plane)->spreads;
    for (int i = 0; i < level->obstacle_count; i++)
        FOR_EACH_OF (other,
                     level->obstacles[i].count ? planes_of_stacks(&level->plan.obstacles[i]) : 0) {
            const Element *element = level_element(level, other);
            const bool is_in_the_way = spreads ? other != plane && !element->moves : other == plane;
            if (is_in_the_way && element->slot != SLOT_BURIED && never_goes(level, element))
                return element->name;
        }
    return NULL;
}

static bool check_goal_of_all(const Level *level, const Board *board, int index, Errors *errors)
{
    const LevelPlan *plan = &level->plan;
    const char *name = level->goals[index].name;
    const Planes planes = plan->goals[index].planes & PLANES_ELEMENT;
    if (planes & plan->dropped & ~plan->spreading)
        return errors_add(
            errors,
            "goals[%d]: %s keeps dropping, so it can never all be removed; give the goal a count",
            index, name);
    int scattered = 0;
    FOR_EACH_OF (plane, planes) {
        Cells where;
        const char *bar = bar_to_finishing(level, board, plane, &where);
        if (bar)
            return errors_add(errors, "goals[%d]: wants all %s, but %s %s", index, name, bar,
                              spot_name(cells_first(where)).text);
        const char *lasting = lasting_obstacle(level, plane);
        if (lasting)
            return errors_add(
                errors,
                "goals[%d]: wants all %s, but nothing can ever remove the %s among the obstacles",
                index, name, lasting);
        scattered += scattered_supply(level, plane);
    }
    return !planes || planes & plan->spreading || scattered || board_uses(board, planes) ||
           errors_add(errors,
                      "goals[%d]: nothing in the level supplies %s at the start: add some to the "
                      "pattern or to obstacles%s",
                      index, name, planes & plan->in_play ? ", or give the goal a count" : "");
}

static void check_goal(const Level *level, const Board *board, int index, Errors *errors)
{
    const Goal *goal = &level->goals[index];
    if (level->plan.goals[index].kind == GOAL_EMPTY) {
        if (level->refill)
            errors_add(errors, "goals[%d]: the board can never be empty while refill is on", index);
        return;
    }
    const Supply supply = goal_supply(level, board, index);
    if (supply.amount == 0)
        errors_add(errors, "goals[%d]: nothing in the level supplies %s: %s", index, goal->name,
                   supply.reason);
    else if (supply.amount < goal->count)
        errors_add(errors, "goals[%d]: wants %d %s, but the level supplies only %d: %s", index,
                   goal->count, goal->name, supply.amount, supply.reason);
    else if (!goal->count)
        check_goal_of_all(level, board, index, errors);
}

void supply_check_goals(const Level *level, Errors *errors)
{
    Board board;
    deal_first_board(level, &board);
    for (int i = 0; i < level->goal_count; i++)
        check_goal(level, &board, i, errors);
}

static bool has_run_out(const Game *game, int goal)
{
    const LevelPlan *plan = &game->level->plan;
    const GoalType *type = &plan->goals[goal];
    if (type->kind == GOAL_COLOR || type->kind == GOAL_SPECIAL)
        return goal_supply(game->level, &game->board, goal).amount < goal_left(game, goal);
    /* What lies in a pit still counts as on its way, so that none is ever sent in its place. */
    const Cells exiting = board_any_of(&game->board, type->planes);
    return !(type->planes & ~plan->sent) && cells_any(exiting & plan->pits) &&
           (int)cells_count(exiting & ~plan->pits) < goal_left(game, goal) &&
           !game->boosters.count[BOOSTER_SWITCH];
}

bool supply_has_run_out(const Game *game)
{
    for (int goal = 0; goal < game->level->goal_count; goal++)
        if (has_run_out(game, goal))
            return true;
    return false;
}
