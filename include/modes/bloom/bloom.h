/* Bloom: pick stacked flowers into pots. */
#pragma once

#include "game/mode.h"

const Mode *bloom_mode(void);
