/* A field that is larger than its place in the window. */
#pragma once

#include "view/skin.h"

/* Moves `field` as little as brings `wanted`, a part of it, into `view`, and leaves no
 * gap there. */
Rect scroll_to_show(Rect field, Rect view, Rect wanted);

/* Arrows in the columns on either side of `view`, which point to where there is more. */
void scroll_draw_arrows(Canvas *canvas, const Skin *skin, Rect field, Rect view);
