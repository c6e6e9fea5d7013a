/* What a wave's hits do to elements and ropes. Private to the swap rules. */
#pragma once

#include "modes/swap/effects.h"

/* The cells that a wave hits, by the way in which it hits them. */
typedef struct {
    Cells matched;
    Cells beside; /* a match, where that hits what is on top */
    Cells blasted;
} Hits;

static inline Cells hits_all(const Hits *hits)
{
    return hits->matched | hits->beside | hits->blasted;
}

/* The cells beside `matched` in which that hits a cover, an element's piece or dynamite. The first
 * looks only at what one colour hits. */
Cells wear_beside_by_hue(const Game *game, Cells matched);

static inline Cells wear_beside(const Game *game, Cells matched)
{
    const Board *board = &game->board;
    const LevelPlan *plan = &game->level->plan;
    const Planes any_hue = plan->hit_beside & ~plan->choosy;
    const Cells tops =
        board_any_of(board, any_hue & board->in_slot[SLOT_COVER]) |
        (board_any_of(board, any_hue & ~board->in_slot[SLOT_COVER]) & ~board->covered);
    const Cells beside = cells_beside(matched) & tops;
    return board_uses(board, plan->choosy) ? beside | wear_beside_by_hue(game, matched) : beside;
}

/* Takes a layer off all that the hits harm, and cuts ropes. Notes the effects that are then due.
 * Returns the cells that kept their piece from the hits, as it was covered or an element. */
Cells wear_apply(Turn *turn, const Hits *hits, DueEffects *due);

/* Collects the buried things that no floor is left over. */
void wear_unearth(Turn *turn, DueEffects *due);

/* Lets floors spread to the groups of `cleared` cells that they touch. */
void wear_spread_floors(Turn *turn, Cells cleared);
