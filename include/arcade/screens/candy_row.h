/* The row of candies along the bottom of the arcade's pages. */
#pragma once

#include "ui/app.h"

/* As `began`: so long ago that nothing falls. */
enum { CANDY_ROW_AT_REST = -1000000 };

/* Takes its rows off `body`, if that leaves the page as many as it needs, and there is colour. */
void candy_row_draw(App *app, Rect *body, int64_t began, int rows_needed);
