/* What a tap would clear. Gems that are still falling take no part. */
#pragma once

#include "game/game.h"

enum { GROUP_MIN = 3, BOMB_GROUP_MIN = 6 };

/* The group at `spot`, or a bomb there with the gems of its row and column; else no cells. */
Cells blitz_target(const Game *game, Spot spot);

/* One cell of each group, and each bomb. */
Cells blitz_heads(const Game *game);

/* How many pairs of gems lie side by side with one colour. */
unsigned blitz_link_count(const Board *board);

/* The cells of `open` that have one more of it across and one more up or down. */
Cells blitz_corners(Cells open);

/* Gives three gems in an L the colour of its corner, and returns them. */
Cells blitz_force_group(Game *game);
