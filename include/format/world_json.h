/* A pack's "world", as sweetfall-levels(5) describes it. */
#pragma once

#include "format/world.h"
#include "json/table.h"

/* Its object is a World that starts as {0}. Worlds are only read. */
extern const JsonTable world_table;
