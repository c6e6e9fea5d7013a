/* Swap levels that nobody would write, for property tests. */
#pragma once

#include "game/mode.h"

/* A prepared level with any mix of elements and switches. Two in three also have elements, sources
 * and colours of their own. Consecutive seeds go through every size,
 * so any SIZE_COUNT of them in a row have each once. */
Level random_level(uint64_t seed);
enum { SIDE_COUNT = SIDE_MAX - SIDE_MIN + 1, SIZE_COUNT = SIDE_COUNT * SIDE_COUNT };

/* A legal move for a game that is on: mostly a swap, at times a booster or a wait. */
Move random_move(const Game *game, Rng *rng);
