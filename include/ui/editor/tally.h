/* The table in which a level's goals, obstacles or boosters are counted. */
#pragma once

#include "ui/editor/workshop.h"

/* Returns false, and opens nothing, for any other key. */
bool tally_open(App *app, Workshop *shop, const LevelKey *key);
