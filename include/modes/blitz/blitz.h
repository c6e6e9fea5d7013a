/* Blitz: tap groups of gems against the clock. */
#pragma once

#include "game/mode.h"

enum { POWER_STREAK = 6, POWER_FACTOR = 3 };

const Mode *blitz_mode(void);

/* Whether points are tripled, as they were for the tap that made it so. */
static inline bool blitz_has_power(const Game *game)
{
    return game->blitz.streak >= POWER_STREAK;
}
