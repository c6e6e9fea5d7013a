/* The bot's opinion of a level that is being edited, formed a move at a time. */
#pragma once

#include "bot/sim.h"
#include "bot/solve.h"

typedef enum {
    METER_OFF,     /* it has no level */
    METER_ENDLESS, /* there is neither a goal nor a limit, and so nothing to measure */
    METER_GAMES,   /* `result` */
    METER_PUZZLE,  /* `solved`, in `solution_moves` */
} WinRateMeterKind;

/* Starts as {0}, and must then stay where it is. */
typedef struct {
    WinRateMeterKind kind;
    bool is_done;
    Level level;
    SimResult result;
    SimGame game;
    SolveResult solved;
    size_t solution_moves;
} WinRateMeter;

enum { METER_GAMES_MAX = 1000 };

/* Drops all that it was doing, and turns to a level that is prepared, or with NULL to none. */
void win_rate_meter_reset(WinRateMeter *meter, const Level *level);

/* Does a few milliseconds of work at the most. Returns false if there was none left. */
bool win_rate_meter_step(WinRateMeter *meter);

/* The level's winRate, or else a half. */
Millionths win_rate_meter_target(const Level *level);
