/* What comes onto the board with new candies. Private to the swap rules. */
#pragma once

#include "modes/swap/turn.h"

/* Turns some of the candies that have just entered at `cells` into other things that fall. */
void arrival_enter(Turn *turn, Cells cells);

/* Lets the new candies, now at rest, bring their floors and covers. */
void arrival_land(Turn *turn);
