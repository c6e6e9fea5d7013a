#include "game/goals.h"

int goals_left_of(const Game *game, Plane plane)
{
    int most = 0;
    for (int goal = 0; goal < game->level->goal_count; goal++) {
        const int left =
            game->level->plan.goals[goal].planes & PLANE(plane) ? goal_left(game, goal) : 0;
        most = MAX(most, left);
    }
    return most;
}

static bool goal_is_met(const Game *game, int goal)
{
    const Level *level = game->level;
    const Planes to_remove = level->plan.goals[goal].planes & ~level->plan.spreading;
    const bool is_plainly_open = !level->goals[goal].count && board_uses(&game->board, to_remove);
    return !is_plainly_open && goal_left(game, goal) == 0;
}

bool goals_met(const Game *game)
{
    const Level *level = game->level;
    for (int goal = 0; goal < level->goal_count; goal++)
        if (!goal_is_met(game, goal))
            return false;
    return (level->goal_count || level->target_score) && game->score >= level->target_score;
}
