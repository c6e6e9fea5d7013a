/* The bots' opinion of a position. Private to the swap rules. */
#pragma once

#include "game/game.h"

int64_t evaluate_game(const Game *game);
