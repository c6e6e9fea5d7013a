/* Counts what play sends to an xterm-256color of 80 by 24. The stage, the painter and curses are
 * the real ones, but time is made up, so that a count is the same on every run and no frame is
 * dropped. */
#pragma once

#include "view/stage.h"

/* In bytes: for any cursor step, and for the median move at each speed. */
enum { METER_STEP_LIMIT = 500 };
extern const double meter_move_limits[SPEED_NORMAL + 1];

/* Gives the bytes of each of `count` moves of the random bot, in as many games as that takes. A
 * move counts from its key until all is still or, against the clock, until the bot's next. */
void meter_moves(const Level *level, Speed speed, double *bytes, int count);

typedef struct {
    TileSize tiles;
    size_t step; /* the most bytes in answer to a key */
    size_t rest; /* the most once the cursor has come to rest, which is when blitz lights a group */
} Walk;

/* Walks the cursor at random, with a move now and then. */
Walk meter_walk(const Level *level, uint64_t seed, int steps);
