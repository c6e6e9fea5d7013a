/* The bot's opinion of a level that is being edited, formed a move at a time. */
#pragma once

#include "bot/sim.h"
#include "bot/solve.h"

typedef enum {
    GAUGE_OFF,     /* it has no level */
    GAUGE_ENDLESS, /* there is neither a goal nor a limit, and so nothing to measure */
    GAUGE_GAMES,   /* `result` */
    GAUGE_PUZZLE,  /* `solved`, in `solution_moves` */
} GaugeKind;

/* Starts as {0}, and must then stay where it is. */
typedef struct {
    GaugeKind kind;
    bool is_done;
    Level level;
    SimResult result;
    SimGame game;
    SolveResult solved;
    size_t solution_moves;
} Gauge;

enum { GAUGE_GAMES_MAX = 1000 };

/* Drops all that it was doing, and turns to a level that is prepared, or with NULL to none. */
void gauge_reset(Gauge *gauge, const Level *level);

/* Does a few milliseconds of work at the most. Returns false if there was none left. */
bool gauge_step(Gauge *gauge);

/* The level's winRate, or else a half. */
Millionths gauge_target(const Level *level);
