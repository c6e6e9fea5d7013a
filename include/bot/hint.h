/* The move to suggest: a puzzle's solution, or else the search bot's choice. */
#pragma once

#include "game/game.h"

/* The same whenever it is asked for. False if there is no move. */
bool hint_move(const Game *game, Move *move);
