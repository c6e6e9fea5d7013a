/* What is worked out, and checked, once for each level. Private to the swap rules. */
#pragma once

#include "game/level.h"

void plan_level(Level *level, Errors *errors);
