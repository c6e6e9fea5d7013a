/* A whole frame: the top screen, its foot, and any notices. */
#pragma once

#include "ui/app.h"

/* The smallest window that the screens on show will fit. */
Size frame_needs(const App *app);

/* Draws on the app's canvas, at the terminal's size. Shows the notices from `first_notice` on. */
void frame_draw(App *app, size_t first_notice);
