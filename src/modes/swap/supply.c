/* Whether a level has room for its obstacles, and enough of what its goals ask for. */
#include <limits.h>

#include "board/stacks.h"
#include "game/goals.h"
#include "modes/swap/plan.h"

enum { ENDLESS = INT_MAX };

bool supply_check_obstacles(const Level *level, Errors *errors)
{
    const Board *pattern = &level->pattern;
    const char *floor_name = NULL;
    int total = 0, floors = 0;
    for (int i = 0; i < level->obstacle_count; i++) {
        const Obstacle *each = &level->obstacles[i];
        total += each->count;
        if (level->plan.obstacles[i].stacks[SLOT_FLOOR].layers) {
            floors += each->count;
            floor_name = each->name;
        }
        if (each->drop_weight && level->plan.obstacles[i].piece == PIECE_BLOCK)
            errors_add(errors, "obstacles[%d]: %s cannot fall, so it takes no dropWeight", i, each->name);
    }
    const Cells room = plan_scatter_room(pattern);
    const int cells = (int)cells_count(room);
    const int bare = (int)cells_count(room & ~board_any_of(pattern, pattern->in_slot[SLOT_FLOOR]));
    if (total > cells)
        return errors_add(errors, "obstacles: %d to scatter, but only %d random cells", total,
                          cells);
    if (floors > bare)
        return errors_add(errors,
                          "obstacles: %d %s to scatter, but only %d random cells have none",
                          floors, floor_name, bare);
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
static const char *bar_to_making(const Level *level, Planes special)
{
    if (!level->specials)
        return "specials is off";
    if (special == PLANE(PLANE_FISH) && !level->fish)
        return "fish is off";
    if (special == PLANES_STRIPED && level->four_makes_dynamite)
        return "fourMakes is dynamite";
    if (special == PLANES_STRIPED && !has_room_for_line(level->pattern.open, 4))
        return "the board has no room for a line of four";
    if (special == PLANE(PLANE_RAINBOW) && !has_room_for_line(level->pattern.open, 5))
        return "the board has no room for a line of five";
    return NULL;
}

static Supply special_supply(const Level *level, Planes special)
{
    const char *reason = bar_to_making(level, special);
    const int given = (int)board_total(&level->pattern, special);
    const bool has_rainbows = level->specials || board_uses(&level->pattern, PLANE(PLANE_RAINBOW));
    const bool can_be_copied = given && has_rainbows && special != PLANE(PLANE_RAINBOW);
    return (Supply){!reason || can_be_copied ? ENDLESS : given, reason};
}

static Supply exit_supply(const Level *level, Planes planes)
{
    const bool arrive = cells_any(level->plan.spouts & level->plan.exit_routes);
    return (Supply){arrive ? ENDLESS : (int)board_total(&level->pattern, planes),
                    level->refill ? "no column leads to an exit" : "refill is off"};
}

static Supply layer_supply(const Level *level, const Goal *goal, Planes planes)
{
    const Board board = plan_first_board(level);
    Supply supply = {(int)board_layers(&board, planes), "add some to the pattern or to obstacles"};
    if (planes & level->plan.growing && goal->count)
        return (Supply){ENDLESS, NULL};
    for (int i = 0; i < level->obstacle_count; i++) {
        const Obstacle *each = &level->obstacles[i];
        if (strcmp(each->name, goal->name) != 0)
            continue;
        if (each->drop_weight && level->refill)
            return (Supply){ENDLESS, NULL};
        supply.amount += each->count * each->layers;
    }
    return supply;
}

static Supply goal_supply(const Level *level, int goal)
{
    const GoalType *type = &level->plan.goals[goal];
    if (type->kind == GOAL_COLOR)
        return hue_supply(level, type->hue);
    if (type->kind == GOAL_SPECIAL)
        return special_supply(level, type->planes);
    return type->planes & level->plan.exiting ? exit_supply(level, type->planes) : layer_supply(level, &level->goals[goal], type->planes);
}

static void check_goal(const Level *level, int index, Errors *errors)
{
    const Goal goal = level->goals[index];
    const char *name = goal.name;
    if (level->plan.goals[index].kind == GOAL_EMPTY) {
        if (level->refill)
            errors_add(errors, "goals[%d]: the board can never be empty while refill is on", index);
        return;
    }
    const Supply supply = goal_supply(level, index);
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

/* What lies in a pit still counts as on its way, so that none is ever sent in its place. */
bool supply_has_run_out(const Game *game)
{
    const LevelPlan *plan = &game->level->plan;
    for (int goal = 0; goal < game->level->goal_count; goal++) {
        const Cells exiting = board_any_of(&game->board, plan->goals[goal].planes & plan->exiting);
        if (cells_any(exiting & plan->pits) && (int)cells_count(exiting & ~plan->pits) < goal_left(game, goal))
            return !game->boosters.count[BOOSTER_SWITCH];
    }
    return false;
}
