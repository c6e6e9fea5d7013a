/* Random choices, for tests that make things up. */
#pragma once

#include "base/rng.h"

static inline int between(Rng *rng, int low, int high)
{
    return low + (int)rng_below(rng, (unsigned)(high - low + 1));
}

static inline bool one_in(Rng *rng, unsigned odds)
{
    return rng_below(rng, odds) == 0;
}

static inline uint8_t up_to(Rng *rng, int most)
{
    return (uint8_t)between(rng, 1, most);
}
