/* The play screen, for another screen to be built on. That one's state starts with a Play. */
#pragma once

#include "ui/play.h"
#include "ui/play/state.h"

extern const ScreenType play_screen;

/* Sets up a Play that is new or has been closed. */
void play_begin(App *app, Play *play, const PlaySetup *setup);
