/* Numbers that differ on every run, for new deals and for telling games apart. */
#pragma once

#include <stdint.h>

/* A number from 1 to `most`. */
uint64_t entropy_up_to(uint64_t most);

/* One that no other will equal, yet small enough to be a JSON number. */
static inline uint64_t entropy_id(void)
{
    return entropy_up_to(UINT64_C(1) << 46);
}
