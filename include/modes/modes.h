/* The games. */
#pragma once

#include "game/mode.h"

extern const char *const mode_names[MODE_COUNT];

const Mode *mode_get(ModeId id);

/* The level that a file gives when it names only its mode, yet to be prepared. */
void mode_reset_level(Level *level, ModeId id);

/* The same as a value, which costs a copy or two of a large thing. */
static inline Level mode_default_level(ModeId id)
{
    Level level;
    mode_reset_level(&level, id);
    return level;
}
