/* The screen on which a recorded game is watched. */
#pragma once

#include "play/replay.h"
#include "ui/app.h"

/* Takes over the replay. `heading` goes before the level's name.
 * Later scores on its deal are marked. */
void watch_open(App *app, Replay *replay, const char *heading);

extern const Binding watch_keys[];
