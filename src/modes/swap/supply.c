/* Whether a level has room for its obstacles, and enough of what its goals ask for. */
#include <limits.h>

#include "game/goals.h"
#include "modes/swap/plan.h"

enum { ENDLESS = INT_MAX };

bool supply_check_obstacles(const Level *level, Errors *errors)
{
    int total = 0, jelly = 0;
    for (int i = 0; i < level->obstacle_count; i++) {
        const Obstacle *each = &level->obstacles[i];
        total += each->count;
        jelly += each->type == OBSTACLE_JELLY ? each->count : 0;
        if (each->drop_weight &&
            (each->type == OBSTACLE_FROSTING || each->type == OBSTACLE_CHOCOLATE))
            errors_add(errors, "obstacles[%d]: %s cannot fall, so it takes no dropWeight", i,
                       obstacle_names[each->type]);
    }
    const Cells room = plan_scatter_room(&level->pattern);
    const int cells = (int)cells_count(room);
    const int bare = (int)cells_count(room & ~level->pattern.plane[PLANE_JELLY]);
    if (total > cells)
        return errors_add(errors, "obstacles: %d to scatter, but only %d random cells", total,
                          cells);
    if (jelly > bare)
        return errors_add(errors,
                          "obstacles: %d jelly to scatter, but only %d random cells have none",
                          jelly, bare);
    return true;
}

/* How much there can be in a whole game, and why no more. */
typedef struct {
    int amount;
    const char *reason;
} Supply;

static Supply hue_supply(const Level *level, Hue hue)
{
    const Board *board = &level->pattern;
    const int fixed = (int)cells_count(board_of_hue(board, hue));
    if ((int)hue > level->hue_count)
        return (Supply){fixed, "candyTypes does not reach that colour"};
    const int random = (int)board_total(board, PLANE(PLANE_UNDEALT));
    return (Supply){level->refill ? ENDLESS : fixed + random, "refill is off"};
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
static const char *bar_to_making(const Level *level, GoalType type)
{
    if (!level->specials)
        return "specials is off";
    if (type == GOAL_FISH && !level->fish)
        return "fish is off";
    if (type == GOAL_STRIPED && level->four_makes_dynamite)
        return "fourMakes is dynamite";
    if (type == GOAL_STRIPED && !has_room_for_line(level->pattern.open, 4))
        return "the board has no room for a line of four";
    if (type == GOAL_RAINBOW && !has_room_for_line(level->pattern.open, 5))
        return "the board has no room for a line of five";
    return NULL;
}

static Supply special_supply(const Level *level, GoalType type)
{
    const char *reason = bar_to_making(level, type);
    const int given = (int)board_total(&level->pattern, goal_planes(type));
    const bool has_rainbows = level->specials || board_uses(&level->pattern, PLANE(PLANE_RAINBOW));
    const bool can_be_copied = given && has_rainbows && type != GOAL_RAINBOW;
    return (Supply){!reason || can_be_copied ? ENDLESS : given, reason};
}

static Supply cake_supply(const Level *level)
{
    const bool arrive = cells_any(level->plan.spouts & level->plan.cake_routes);
    return (Supply){arrive ? ENDLESS : (int)board_total(&level->pattern, PLANE(PLANE_CAKE)),
                    level->refill ? "no column leads to an exit" : "refill is off"};
}

static Supply layer_supply(const Level *level, Goal goal)
{
    const Board board = plan_first_board(level);
    Supply supply = {(int)board_total(&board, goal_planes(goal.type)),
                     "add some to the pattern or to obstacles"};
    if (goal.type == GOAL_CHOCOLATE && goal.count)
        return (Supply){ENDLESS, NULL};
    for (int i = 0; i < level->obstacle_count; i++) {
        const Obstacle *each = &level->obstacles[i];
        if (strcmp(obstacle_names[each->type], goal_names[goal.type]) != 0)
            continue;
        if (each->drop_weight && level->refill)
            return (Supply){ENDLESS, NULL};
        supply.amount += each->count * each->layers;
    }
    return supply;
}

static Supply goal_supply(const Level *level, Goal goal)
{
    if (goal.type < GOAL_STRIPED)
        return hue_supply(level, (Hue)goal.type);
    if (goal.type < GOAL_CAKE)
        return special_supply(level, goal.type);
    return goal.type == GOAL_CAKE ? cake_supply(level) : layer_supply(level, goal);
}

static void check_goal(const Level *level, int index, Errors *errors)
{
    const Goal goal = level->goals[index];
    const char *name = goal_names[goal.type];
    if (goal.type == GOAL_EMPTY) {
        if (level->refill)
            errors_add(errors, "goals[%d]: the board can never be empty while refill is on", index);
        return;
    }
    const Supply supply = goal_supply(level, goal);
    if (goal.count == 0 && supply.amount == ENDLESS)
        errors_add(errors,
                   "goals[%d]: %s keeps dropping, so it can never all be removed; give the "
                   "goal a count",
                   index, name);
    else if (supply.amount == 0)
        errors_add(errors, "goals[%d]: nothing in the level supplies %s: %s", index, name,
                   supply.reason);
    else if (supply.amount < goal.count)
        errors_add(errors, "goals[%d]: wants %d %s, but the level supplies only %d: %s", index,
                   goal.count, name, supply.amount, supply.reason);
}

void supply_check_goals(const Level *level, Errors *errors)
{
    for (int i = 0; i < level->goal_count; i++)
        check_goal(level, i, errors);
}

/* A cake in a pit still counts as on its way, so that none is ever sent in its place. */
bool supply_has_run_out(const Game *game)
{
    const Cells cakes = game->board.plane[PLANE_CAKE], pits = game->level->plan.pits;
    return cells_any(cakes & pits) && !game->boosters.count[BOOSTER_SWITCH] &&
           (int)cells_count(cakes & ~pits) < goals_left_of_type(game, GOAL_CAKE);
}
