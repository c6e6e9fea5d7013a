/* The screen on which a recorded game is watched. */
#pragma once

#include "play/session.h"
#include "ui/app.h"

/* Takes over a session that is for watching. `heading` goes before the level's name.
 * Later scores on its deal are marked. */
void watch_open(App *app, Session *session, const char *heading);

extern const Binding watch_keys[];
