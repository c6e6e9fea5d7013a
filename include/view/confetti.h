/* Confetti, for a win. */
#pragma once

#include "view/brush.h"

/* Lets it fall through the canvas's clip, but not over words nor in `spared`. `age` is the
 * milliseconds since it was thrown; no more is thrown after `length`. None with animation off. */
enum { CONFETTI_FALL = 1600 }; /* how long the last of it then takes */
void confetti_draw(Canvas *canvas, const Skin *skin, Rect spared, int64_t age, int64_t length);
