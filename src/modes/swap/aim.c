#include "modes/swap/aim.h"

#include "game/goals.h"
#include "modes/swap/match.h"

static Cells goal_targets(const Board *board, GoalType type, Cells hit)
{
    const Cells *plane = board->plane;
    if (type < GOAL_STRIPED)
        return board_of_hue(board, (Hue)type);
    if (type == GOAL_CAKE)
        return north(plane[PLANE_CAKE]) & ~plane[PLANE_CAKE] & ~board_empty(board);
    if (type == GOAL_EMPTY)
        return ~plane[PLANE_CAKE] & ~board_empty(board);
    if (type == GOAL_ROPE)
        return (plane[PLANE_ROPE_RIGHT] & east(hit)) | west(plane[PLANE_ROPE_RIGHT] & hit) |
               (plane[PLANE_ROPE_DOWN] & south(hit)) | north(plane[PLANE_ROPE_DOWN] & hit);
    return board_any_of(board, goal_planes(type));
}

Cells aim_targets(const Game *game, Cells hit)
{
    Cells targets = CELLS_NONE;
    for (int i = 0; i < game->level->goal_count; i++)
        if (goal_left(game, game->level->goals[i]) > 0)
            targets |= goal_targets(&game->board, game->level->goals[i].type, hit);
    return targets;
}
