/* Obstacles and cakes coming onto the board. Private to the swap rules. */
#pragma once

#include "modes/swap/turn.h"

/* Puts an obstacle on the plain candies in `cells`, or in their place. */
void arrival_place(Board *board, const Obstacle *obstacle, Cells cells);

/* Turns some of the candies that have just entered at `cells` into cakes, fuses and dynamite. */
void arrival_enter(Turn *turn, Cells cells);

/* Lets the new candies, now at rest, bring their jelly, ice and chains. */
void arrival_land(Turn *turn);
