/* Falling in game time. A fall of d cells takes 110 ms times the square root of d. */
#pragma once

#include "game/game.h"

/* How many HEIGHT_STEPS the piece that will land on `spot` is above it at the game's clock. */
int blitz_height(const Game *game, Spot spot);

/* The falling gems that have yet to come into sight at the top of their column. */
Cells blitz_unseen(const Game *game);

/* Closes the gaps in the board and fills it up, with no regard for time. */
void blitz_refill(Game *game);

/* Starts all that lies over the empty cells falling, with new gems above. Gems that were already
 * falling in those columns start again from where they are. */
void blitz_drop(Game *game);

/* Lands the gems that are down by the game's clock, and returns whether there were any. */
bool blitz_land(Game *game);
