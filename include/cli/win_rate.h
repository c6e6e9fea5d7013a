/* The --win-rate option of `tune` and `gen`. */
#pragma once

#include "base/rng.h"
#include "cli/options.h"

extern const Option option_win_rate;

/* The shares for the first and the last level. */
typedef struct {
    Millionths first, last;
} WinRateSlope;

/* On wrong usage, says so and returns false. */
bool win_rate_read(const Arguments *arguments, WinRateSlope *slope);

/* The share for level `index` of `count`. */
Millionths win_rate_at(WinRateSlope slope, size_t index, size_t count);
