#include "modes/swap/aim.h"

#include "game/goals.h"
#include "modes/swap/match.h"

Cells aim_breakable(const Game *game)
{
    const Board *board = &game->board;
    const Planes proof = game->level->plan.blast_proof, covers = board->in_slot[SLOT_COVER];
    return board_any_of(board, covers & ~proof) |
           (board_pieces(board) & ~board_any_of(board, covers | (board->in_slot[SLOT_PIECE] & proof)));
}

/* Under what exits, over what is buried, and else the very cells, if a blast does any good there. */
static Cells element_targets(const Game *game, Planes planes)
{
    const Board *board = &game->board;
    const LevelPlan *plan = &game->level->plan;
    return board_any_of(board, planes & ~plan->blast_proof) |
           (north(board_any_of(board, planes & plan->exiting)) & aim_breakable(game)) |
           (board_any_of(board, planes & board->in_slot[SLOT_BURIED]) &
            board_any_of(board, board->in_slot[SLOT_FLOOR] & ~plan->blast_proof));
}

static Cells goal_targets(const Game *game, const GoalType *type, Cells hit)
{
    const Board *board = &game->board;
    const Cells *plane = board->plane;
    if (type->kind == GOAL_COLOR)
        return board_of_hue(board, type->hue);
    if (type->kind == GOAL_EMPTY)
        return aim_breakable(game);
    if (type->kind == GOAL_ROPE)
        return (plane[PLANE_ROPE_RIGHT] & east(hit)) | west(plane[PLANE_ROPE_RIGHT] & hit) |
               (plane[PLANE_ROPE_DOWN] & south(hit)) | north(plane[PLANE_ROPE_DOWN] & hit);
    return element_targets(game, type->planes);
}

Cells aim_targets(const Game *game, Cells hit)
{
    Cells targets = CELLS_NONE;
    for (int i = 0; i < game->level->goal_count; i++)
        if (goal_left(game, i) > 0)
            targets |= goal_targets(game, &game->level->plan.goals[i], hit);
    return targets;
}
