#include "modes/swap/aim.h"

#include "game/goals.h"
#include "modes/swap/match.h"

static Cells goal_targets(const Game *game, const GoalType *type, Cells hit)
{
    const Board *board = &game->board;
    const Cells *plane = board->plane;
    const Planes exiting = game->level->plan.exiting;
    const Cells breakable = board_pieces(board) & ~board_any_of(board, exiting);
    if (type->kind == GOAL_COLOR)
        return board_of_hue(board, type->hue);
    if (type->kind == GOAL_EMPTY)
        return breakable;
    if (type->kind == GOAL_ROPE)
        return (plane[PLANE_ROPE_RIGHT] & east(hit)) | west(plane[PLANE_ROPE_RIGHT] & hit) |
               (plane[PLANE_ROPE_DOWN] & south(hit)) | north(plane[PLANE_ROPE_DOWN] & hit);
    return board_any_of(board, type->planes & ~exiting) |
           (north(board_any_of(board, type->planes & exiting)) & breakable);
}

Cells aim_targets(const Game *game, Cells hit)
{
    Cells targets = CELLS_NONE;
    for (int i = 0; i < game->level->goal_count; i++)
        if (goal_left(game, i) > 0)
            targets |= goal_targets(game, &game->level->plan.goals[i], hit);
    return targets;
}
