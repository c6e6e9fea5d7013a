/* Swap: trade two neighbours to make a line. */
#pragma once

#include "game/mode.h"

const Mode *swap_mode(void);

/* The same source compiled for AVX2, in a build that defines SWEETFALL_AVX2: see avx2.awk. */
const Mode *swap_mode_avx2(void);

/* Has the trick of the level's rival act between moves, and plays out what it sets off. */
void swap_play_trick(Game *game, Trace *trace);
