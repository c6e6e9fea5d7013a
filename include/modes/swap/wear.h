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

/* The cells beside `matched` in which that hits a cover, an element's piece or dynamite. */
Cells wear_beside(const Game *game, Cells matched);

/* Takes a layer off all that the hits harm, and cuts ropes. Notes the effects that are then due.
 * Returns the cells that kept their piece from the hits, as it was covered or an element. */
Cells wear_apply(Turn *turn, const Hits *hits, DueEffects *due);

/* Collects the buried things that no floor is left over. */
void wear_unearth(Turn *turn, DueEffects *due);

/* Lets floors spread to the groups of `cleared` cells that they touch. */
void wear_spread_floors(Turn *turn, Cells cleared);
