/* Finding a way to win, and deals that have one. */
#pragma once

#include <stddef.h>

#include "game/game.h"

/* A list of moves. Starts as {0}; the owner frees `items`. */
typedef struct {
    Move *items;
    size_t count, capacity;
} Line;

/* Looks for a win with no boosters from `seed` on, within a fixed amount of work (some 40 ms). On
 * success gives that deal's seed and fills `line`. A level with no goal has no fair deal. */
bool solve_fair_deal(const Level *level, uint64_t *seed, Line *line);

/* The line by which solve_fair_deal proved `seed` fair, found again. */
bool solve_fair_line(const Level *level, uint64_t seed, Line *line);
