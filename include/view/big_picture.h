/* An element drawn as one picture over all its cells. `at` is the top left of its first tile. */
#pragma once

#include "view/brush.h"

/* With its layers. It covers the gutters between its own tiles. */
void big_picture_draw(Brush brush, Pixel at, Stack stack, Pose pose);

/* Something buried: the line round it, which shows through its floor, and the picture that lies
 * under the pieces where that floor is gone. Both need pixels. */
void big_picture_draw_outline(Brush brush, Pixel at, Stack stack);
void big_picture_draw_buried(Brush brush, Pixel at, Stack stack);
