#include "game/goals.h"

Planes goal_planes(GoalType type)
{
    static const Planes planes[GOAL_TYPE_COUNT] = {
        [GOAL_STRIPED] = PLANES(PLANE_ROW, PLANE_COLUMN),
        [GOAL_WRAPPED] = PLANE(PLANE_WRAPPED),
        [GOAL_RAINBOW] = PLANE(PLANE_RAINBOW),
        [GOAL_FISH] = PLANE(PLANE_FISH),
        [GOAL_CAKE] = PLANE(PLANE_CAKE),
        [GOAL_JELLY] = PLANES(PLANE_JELLY, PLANE_JELLY + JELLY_MAX - 1),
        [GOAL_ICE] = PLANES(PLANE_ICE, PLANE_ICE + ICE_MAX - 1),
        [GOAL_CHAIN] = PLANES(PLANE_CHAIN, PLANE_CHAIN + CHAIN_MAX - 1),
        [GOAL_FROSTING] = PLANES(PLANE_FROSTING, PLANE_FROSTING + FROSTING_MAX - 1),
        [GOAL_CHOCOLATE] = PLANE(PLANE_CHOCOLATE),
        [GOAL_ROPE] = PLANES_ROPE,
    };
    return planes[type];
}

int goal_left(const Game *game, Goal goal)
{
    const Board *board = &game->board;
    if (goal.type == GOAL_EMPTY)
        return (int)cells_count(board->open & ~board_empty(board));
    if (goal.count == 0)
        return (int)board_total(board, goal_planes(goal.type));
    return goal.count - (int)MIN(game->tally[goal.type], (uint32_t)goal.count);
}

int goals_left_of_type(const Game *game, GoalType type)
{
    int most = 0;
    for (int i = 0; i < game->level->goal_count; i++) {
        const Goal goal = game->level->goals[i];
        const int left = goal.type == type ? goal_left(game, goal) : 0;
        most = MAX(most, left);
    }
    return most;
}

bool goals_met(const Game *game)
{
    const Level *level = game->level;
    for (int i = 0; i < level->goal_count; i++)
        if (goal_left(game, level->goals[i]) > 0)
            return false;
    return (level->goal_count || level->target_score) && game->score >= level->target_score;
}
