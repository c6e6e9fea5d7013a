/* Copies canvases to the screen of curses, in a way that takes few bytes to send. */
#pragma once

#include "view/canvas.h"

typedef struct Painter Painter;

/* Curses must have started. */
Painter *painter_new(void);
void painter_free(Painter *painter);

/* Sends what differs from the last canvas. Returns false if nothing did. It may change
 * `canvas` in ways that do not show. */
bool painter_paint(Painter *painter, Canvas *canvas);

/* Has the next paint wipe the screen and send everything. */
void painter_forget(Painter *painter);
