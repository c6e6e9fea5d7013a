#pragma once

#include "game/move.h"

static inline bool move_equal(Move a, Move b)
{
    return a.kind == b.kind && a.booster == b.booster && a.flower == b.flower && a.clock == b.clock;
}
