/* Every built-in level, for a group of tests to look through. */
#pragma once

#include "format/installed_packs.h"

/* The group's setup and teardown. Its state is the InstalledPacks. */
int built_in_levels_load(void **state);
int built_in_levels_free(void **state);

/* The levels of one of those packs, side by side. */
const Level *levels_of(const Pack *pack);

#define FOR_EACH_PACK(pack, packs)                                                                 \
    for (const Pack *(pack) = (packs)->items; (pack) < (packs)->items + (packs)->count; (pack)++)
#define FOR_EACH_LEVEL(level, pack)                                                                \
    for (const Level *(level) = levels_of(pack); (level) < levels_of(pack) + (pack)->count;        \
         (level)++)
