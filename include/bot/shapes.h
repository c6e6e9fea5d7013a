/* Mirror-symmetric outlines and regions for generated levels. */
#pragma once

#include "board/cells.h"

typedef struct {
    const char *name;
    Cells cells;
} Outline;

/* A random outline for a board of at least 5 rows and 7 columns. */
Outline shapes_random_outline(int rows, int cols, Rng *rng);

/* A random part of such a board, clear of its top two rows. */
Cells shapes_random_region(int rows, int cols, Rng *rng);
