/* The symmetry that painting and planting keep. */
#pragma once

#include <stdbool.h>

/* Also the flips that lead from a place to one of its images. */
typedef enum { MIRROR_OFF, MIRROR_ACROSS, MIRROR_DOWN, MIRROR_BOTH } Mirror;
enum { MIRROR_COUNT = MIRROR_BOTH + 1 };

/* Runs its body for the flips of each image, the place itself (MIRROR_OFF) last. */
#define FOR_EACH_IMAGE(flips, mirror)                                                              \
    for (int flips = MIRROR_BOTH; (flips) >= 0; (flips)--) /* NOLINT(*-parentheses) */             \
        if (((flips) & ~(int)(mirror)) == 0)
