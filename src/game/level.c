#include "game/level.h"

#include "game/mode.h"

const char *const goal_names[GOAL_TYPE_COUNT] = {
    NULL,    "red",     "green",   "blue",     "yellow",    "purple", "orange",
    "white", "striped", "wrapped", "rainbow",  "fish",      "cake",   "empty",
    "jelly", "ice",     "chain",   "frosting", "chocolate", "rope"};
const char *const obstacle_names[OBSTACLE_TYPE_COUNT] = {
    "jelly", "ice", "chain", "frosting", "chocolate", "dynamite", "fuse"};

bool level_prepare(Level *level, Errors *errors)
{
    const size_t known = errors->count;
    level->plan = (LevelPlan){0};
    for (int i = 0; i < level->goal_count; i++)
        level->plan.goal_types |= 1U << level->goals[i].type;
    level->mode->prepare(level, errors);
    return errors->count == known;
}

bool level_has_goal(const Level *level)
{
    return level->goal_count || level->target_score || level->mode->has_own_goal;
}

bool level_is_puzzle(const Level *level)
{
    const Board *pattern = &level->pattern;
    return !level->refill && cells_any(pattern->open) && !board_uses(pattern, PLANE(PLANE_UNDEALT));
}
