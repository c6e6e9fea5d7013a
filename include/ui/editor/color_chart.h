/* A chart of the colours that are the same on every terminal, a character each. */
#pragma once

#include "base/palette.h"
#include "ui/app.h"

enum { CHART_WIDTH = CUBE_STEPS * CUBE_STEPS, CHART_HEIGHT = CUBE_STEPS + 1 };

/* A click sends `action` with the colour. */
void chart_draw(App *app, Point at, int chosen, int action);

/* The colour next to one on the chart. */
int chart_step(int color, Direction direction);
