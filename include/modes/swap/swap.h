/* Swap: trade two neighbours to make a line. */
#pragma once

#include "game/mode.h"

const Mode *swap_mode(void);

/* The same source compiled for AVX2, in a build that defines SWEETFALL_AVX2: see avx2.awk. */
const Mode *swap_mode_avx2(void);

/* Has an effect act between moves, from a cell chosen at random, and plays out what it sets off. */
void swap_play_effect(Game *game, const Effect *effect, Trace *trace);
