/* A number for each move of a level, for programs that choose from a fixed set. A number means the
 * same move in every position. Boosters have none. */
#pragma once

#include "game/game.h"

enum { ACTION_NUMBER_WAIT = 0, ACTION_COUNT_MAX = 1 + 2 * SPOT_COUNT };

/* Every number is below this, though not each is ever legal. */
unsigned action_count(const Level *level);

/* The move of a number below the count. False for a swap across the edge of the board. */
bool action_move(const Level *level, unsigned action, Move *move);

/* Lists the numbers of the moves that game_move offers, in rising order, and returns how many. A
 * game that is on with none of those has the wait. */
unsigned action_list(const Game *game, uint16_t actions[static ACTION_COUNT_MAX]);
