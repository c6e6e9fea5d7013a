/* Deals that are known to be winnable. */
#pragma once

#include "game/level.h"

/* Looks for a win with no boosters from `seed` on, within a fixed amount of work (some 40 ms). On
 * success gives that deal's seed and fills `line`. A level with no goal has no fair deal. */
bool fair_deal(const Level *level, uint64_t *seed, MoveList *line);

/* The line by which fair_deal proved `seed` fair, found again. */
bool fair_line(const Level *level, uint64_t seed, MoveList *line);
