/* The bots' opinion of a position. Private to the swap rules. */
#pragma once

#include "game/game.h"

/* What a point that counts for the level is worth, on top of the 1 that any point is. */
enum { WANTED_POINT = 4 };

int64_t evaluate_game(const Game *game);
int64_t evaluate_promise(const Game *game);
