/* A rival's picture: its pixels, or where the terminal has none, its art. */
#pragma once

#include "board/image.h"
#include "view/skin.h"

/* In cells; nothing if it has no form that the skin can show. */
Size portrait_size(const Image *portrait, const Skin *skin);

/* In the middle of `rect`, and cut to it. Its pixels are doubled if they fit so. */
void portrait_draw(const Image *portrait, const Skin *skin, Canvas *canvas, Rect rect);
