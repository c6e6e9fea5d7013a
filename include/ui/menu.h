/* The title screen. */
#pragma once

#include "ui/menu_rows.h"

/* `own_rows` are the program's own, each put at the start of its part. They end with {0}, and
 * outlive the screen. */
void menu_open(App *app, const MenuRow *own_rows);

/* The logo, and the pieces that `began` to fall then. Returns the room that they leave, for a block
 * of that height in its middle. */
Rect menu_draw_pictures(App *app, int64_t began, int height);
