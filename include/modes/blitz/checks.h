/* Whether a blitz level can work, and whether a position from a file can be played. */
#pragma once

#include "game/game.h"

/* Lists the level's faults. */
void blitz_prepare(Level *level, Errors *errors);

/* Why no game can have reached this board, these falls and this streak, or NULL. */
const char *blitz_position_fault(const Game *game);
