/* The pots and the tray. */
#pragma once

#include "view/bloom/blossom.h"
#include "view/bloom/garden.h"

/* Every pot, and the tray. A colour of HUE_NONE in either leaves a gap. */
void pots_draw(Brush brush, const Garden *garden, const Game *game);

/* A pot in its place, sunk `drop` rows out of sight, with its flowers in `pose`. */
void pots_draw_one(Brush brush, const PotRow *plan, int place, Pot pot, int drop, BlossomPose pose);
