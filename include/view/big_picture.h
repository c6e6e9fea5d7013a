/* An element drawn as one picture over all its cells. `at` is the top left of its first tile. */
#pragma once

#include "view/brush.h"

/* With its layers. It covers the gutters between its own tiles. */
void big_picture_draw(Brush brush, Pixel at, Stack stack, Pose pose);

/* Something buried, as it lies under the pieces; where it `is_hidden` by a floor, only a dot here
 * and there shows through. Needs pixels. */
void big_picture_draw_buried(Brush brush, Pixel at, Stack stack, bool is_hidden);
