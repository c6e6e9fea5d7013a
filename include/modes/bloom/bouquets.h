/* The built-in pictures that fill as flowers are packed. */
#pragma once

#include "game/level.h"

enum { BOUQUET_COUNT = 12 };
extern const char *const bouquet_names[BOUQUET_COUNT];

/* The picture called bouquet_names[index]. */
Bouquet bouquet_built_in(int index);

/* The level's own picture or, if it has none (no rows), a built-in one that its id chooses. */
Bouquet bouquet_of_level(const Level *level);
