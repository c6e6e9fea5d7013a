#include "game/goals.h"

#include "board/stacks.h"

int goal_left(const Game *game, int goal)
{
    const Board *board = &game->board;
    const GoalType *type = &game->level->plan.goals[goal];
    const int count = game->level->goals[goal].count;
    if (count)
        return count - (int)MIN(game->tally[goal], (uint32_t)count);
    if (type->kind == GOAL_EMPTY)
        return (int)cells_count(board->open & ~board_empty(board));
    return (int)board_layers(board, type->planes);
}

int goals_left_of(const Game *game, Plane plane)
{
    int most = 0;
    for (int goal = 0; goal < game->level->goal_count; goal++) {
        const int left = game->level->plan.goals[goal].planes & PLANE(plane) ? goal_left(game, goal) : 0;
        most = MAX(most, left);
    }
    return most;
}

bool goals_met(const Game *game)
{
    const Level *level = game->level;
    for (int goal = 0; goal < level->goal_count; goal++)
        if (goal_left(game, goal) > 0)
            return false;
    return (level->goal_count || level->target_score) && game->score >= level->target_score;
}
