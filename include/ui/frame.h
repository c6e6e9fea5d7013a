/* A whole frame: the top screen, its foot, and any notices. */
#pragma once

#include "ui/app.h"

/* Whether the window is smaller than SCREEN_LEAST, so that a frame only says so. */
bool frame_is_too_small(const App *app);

/* Draws on the app's canvas, at the terminal's size. Shows the notices from `first_notice` on. */
void frame_draw(App *app, size_t first_notice);
