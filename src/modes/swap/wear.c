#include "modes/swap/wear.h"

#include "board/stacks.h"
#include "game/goals.h"
#include "modes/swap/match.h"

enum { LAYER_SCORE = 100 };

Cells wear_beside(const Game *game, Cells matched)
{
    const Board *board = &game->board;
    return cells_beside(matched) & board_any_of(board, game->level->plan.hit_beside);
}

static void credit_layers(Game *game, Plane plane, Cells cells)
{
    const unsigned count = cells_count(cells);
    game_score(game, LAYER_SCORE * count);
    goals_credit(game, plane, count);
}

static Cells cells_that_harm(const Element *element, const Hits *hits)
{
    return (element->hit_by & HIT_MATCH ? hits->matched : CELLS_NONE) |
           (element->hit_by & HIT_BESIDE ? hits->beside : CELLS_NONE) |
           (element->hit_by & HIT_BLAST ? hits->blasted : CELLS_NONE);
}

static void cut_ropes(Game *game, Plane rope, Cells cells)
{
    credit_layers(game, rope, cells & game->board.plane[rope]);
    board_remove(&game->board, PLANE(rope), cells);
}

Cells wear_apply(Turn *turn, const Hits *hits)
{
    Game *game = turn->game;
    Board *board = &game->board;
    const Planes pieces = board->in_slot[SLOT_PIECE];
    const Cells covered = board_any_of(board, board->in_slot[SLOT_COVER]);
    const Cells kept = covered | board_any_of(board, pieces);
    const Cells shields[SLOT_COUNT] = {
        [SLOT_PIECE] = covered,
        [SLOT_FLOOR] = covered | board_any_of(board, pieces & ~game->level->plan.exiting),
    };
    FOR_EACH_PLANE (plane, board, PLANES_ELEMENT) {
        const Element *element = &element_table[element_of_plane(plane)];
        const Cells worn =
            board->plane[plane] & cells_that_harm(element, hits) & ~shields[element->slot];
        if (!cells_any(worn))
            continue;
        turn->hit_elements |= PLANE(plane);
        credit_layers(game, plane, worn);
        board_peel(board, plane, element->slot, worn);
    }
    if (board_uses(board, PLANES_ROPE)) {
        const Cells hit = hits_all(hits);
        cut_ropes(game, PLANE_ROPE_RIGHT, hit & east(hit));
        cut_ropes(game, PLANE_ROPE_DOWN, hit & south(hit));
    }
    return kept;
}
