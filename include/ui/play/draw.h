/* Drawing the play screen: the stage, with its captions, scenery and coaching. */
#pragma once

#include "ui/game_view.h"

/* From when the goals are seen to be met until the sugar rush is over. */
bool play_shows_rush(const GameView *view, Moment moment);

/* `self` is a Play. */
void play_draw(App *app, void *self);
