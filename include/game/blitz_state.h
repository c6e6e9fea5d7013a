/* What a game of blitz knows beyond its board. */
#pragma once

#include "board/cells.h"

typedef struct {
    uint16_t streak;
} BlitzState;
