#include "modes/swap/aim.h"

#include "game/goals.h"
#include "modes/swap/match.h"

/* The cells with an element in `slot` that a blast takes no layer off. */
static Cells unyielding(const Game *game, Slot slot)
{
    const LevelPlan *plan = &game->level->plan;
    return board_any_of(&game->board,
                        game->board.in_slot[slot] & (plan->blast_proof | ~plan->removable));
}

Cells aim_breakable(const Game *game)
{
    const Board *board = &game->board;
    return board_pieces(board) & ~unyielding(game, SLOT_COVER) &
           (board->covered | ~unyielding(game, SLOT_PIECE));
}

/* Under what exits, over what is buried, and else the very cells, if a blast does any
 * good there. */
static Cells element_targets(const Game *game, Planes planes)
{
    const Board *board = &game->board;
    const LevelPlan *plan = &game->level->plan;
    const Planes blastable = planes & ~plan->blast_proof, floors = board->in_slot[SLOT_FLOOR];
    const Cells piece_reached = ~unyielding(game, SLOT_COVER);
    const Cells floor_reached =
        piece_reached & (~unyielding(game, SLOT_PIECE) | board_any_of(board, plan->exiting));
    const Cells dug = board_any_of(board, planes & board->in_slot[SLOT_BURIED]) &
                      board_any_of(board, floors) & ~unyielding(game, SLOT_FLOOR);
    return board_any_of(board, blastable & board->in_slot[SLOT_COVER]) |
           (board_any_of(board, blastable & ~floors) & piece_reached) |
           ((board_any_of(board, blastable & floors) | dug) & floor_reached) |
           (north(board_any_of(board, planes & plan->exiting)) & aim_breakable(game));
}

static Cells goal_targets(const Game *game, const GoalType *type, Cells hit)
{
    const Board *board = &game->board;
    const Cells *plane = board->plane;
    if (type->kind == GOAL_COLOR)
        return board_of_hue(board, type->hue) & aim_breakable(game);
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
