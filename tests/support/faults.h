/* Levels that cannot work. */
#pragma once

#include "game/level.h"

/* Fails unless level_prepare refuses the level with a message that holds `cause`. */
void assert_level_refused(Level level, const char *cause);
