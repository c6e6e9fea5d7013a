/* Swap: trade two neighbours to make a line. */
#pragma once

#include "game/mode.h"

const Mode *swap_mode(void);
