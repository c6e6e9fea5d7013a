/* The bands of difficulty, one of which holds the winRate of each built-in level. */
#pragma once

#include "bot/sim.h"

#define BAND_EASY ((Interval){0.9, 1})
#define BAND_USUAL ((Interval){0.35, 0.7})
#define BAND_HARD ((Interval){0.1, 0.25})

static inline bool band_holds(Interval band, double rate)
{
    return rate >= band.low && rate <= band.high;
}

static inline bool band_has(Interval band, const Level *level)
{
    return level->win_rate_is == WIN_RATE_SET &&
           band_holds(band, (double)level->win_rate / MILLION);
}
