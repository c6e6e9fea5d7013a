/* What an author sees while choosing how an element looks. */
#pragma once

#include "base/palette.h"
#include "ui/editor/editor_ui.h"

/* The element as the game draws it, at each size of tile that fits, side by side. */
void sample_draw_element(App *app, const Editor *editor, const char *name, Rect rect);

/* A chart of the colours that are the same on every terminal, a character each. */
enum { CHART_WIDTH = CUBE_STEPS * CUBE_STEPS, CHART_HEIGHT = CUBE_STEPS + 1 };

/* A click sends `action` with the colour. */
void chart_draw(App *app, Point at, int chosen, int action);

/* The colour next to one on the chart. */
int chart_step(int color, Direction direction);
