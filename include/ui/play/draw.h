/* Drawing the play screen: the stage, with its captions, scenery and coaching. */
#pragma once

#include "ui/game_view.h"

/* From when the goals are seen to be met, which is before the sugar rush. */
bool play_shows_win(const GameView *view, Moment moment);

/* `self` is a Play. */
void play_draw(App *app, void *self);
