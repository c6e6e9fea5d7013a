/* Canvases for tests of the view. */
#pragma once

#include "view/stage.h"

/* The default theme, with tiles chosen by the window, at normal speed. */
Skin picture_skin(ColorDepth depth, bool ascii);

/* A cleared canvas, for the caller to free. */
Canvas picture_blank(const Skin *skin, int width, int height);

/* The same with a stage drawn on it. */
Canvas picture_of(Stage *stage, Size size, Moment moment);

/* The characters as lines of UTF-8, good until the next call. */
const char *picture_text(const Canvas *canvas);

/* Whether two canvases have the same size, characters and styles. */
bool picture_equal(const Canvas *a, const Canvas *b);

/* Fails unless every cell is one that a terminal such as the skin's can show. */
void assert_picture_sound(const Canvas *canvas, const Skin *skin);
