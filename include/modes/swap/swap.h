/* Swap: trade two neighbours to make a line. */
#pragma once

#include "game/mode.h"

const Mode *swap_mode(void);

/* The same source compiled for AVX2, in a build that defines SWEETFALL_WIDE: see wide.awk. */
const Mode *swap_mode_wide(void);
