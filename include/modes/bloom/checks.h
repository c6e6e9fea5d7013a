/* Whether a bloom level can work, and whether a position from a file can be played. */
#pragma once

#include "game/game.h"

/* Fills in the level's plan, and lists its faults. */
void bloom_prepare(Level *level, Errors *errors);

/* Why no game can have reached this pile, tray and pots, or NULL. */
const char *bloom_position_fault(const Game *game);
