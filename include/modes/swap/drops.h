/* The pieces that a level's sources send in place of new candies. Private to the swap rules. */
#pragma once

#include "modes/swap/turn.h"

/* Lets each source's first pieces and drop rules replace the candies that have just entered at
 * `cells`. Returns those that they decided. */
Cells drops_apply(Turn *turn, Cells cells);

/* How many more of an element that exits should be on the board for its goal's sake, were there to
 * be `at_once` of them. */
int drops_missing(const Game *game, Plane plane, int at_once);
