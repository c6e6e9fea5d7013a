/* Copies canvases to the screen of curses. */
#pragma once

#include "view/canvas.h"

typedef struct Painter Painter;

/* Curses must have started. */
Painter *painter_new(void);
void painter_free(Painter *painter);

/* Sends what differs from the last canvas, and rests the cursor at its focus. Returns false if
 * nothing differed. */
bool painter_paint(Painter *painter, const Canvas *canvas);

/* Has the next paint wipe the screen and send everything. */
void painter_forget(Painter *painter);
