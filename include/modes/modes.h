/* The games. */
#pragma once

#include "game/mode.h"

extern const char *const mode_names[MODE_COUNT];

const Mode *mode_get(ModeId id);

/* The level that a file gives when it names only its mode, yet to be prepared. */
Level mode_default_level(ModeId id);
