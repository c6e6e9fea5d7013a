/* Pieces in pixels, for the two larger tile sizes. */
#pragma once

#include "view/brush.h"

/* Draws the piece or block in a cell, with its cover; `at` is the sprite's own top left. */
void sprite_draw(Brush brush, Pixel at, Cell cell, Pose pose);
