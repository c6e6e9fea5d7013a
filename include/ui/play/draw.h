/* Drawing the play screen: the stage, with its captions, scenery and coaching. */
#pragma once

#include "ui/app.h"

/* `self` is a Play. */
void play_draw(App *app, void *self);
