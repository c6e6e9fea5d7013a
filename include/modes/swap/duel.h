/* Duel: two sides take turns on one board of swap. */
#pragma once

#include "game/mode.h"

const Mode *duel_mode(void);
const Mode *duel_mode_avx2(void); /* see swap.h */
