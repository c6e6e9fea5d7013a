/* A picture that an author draws, in pixels with a small palette of its own. */
#pragma once

#include "board/figure.h"

/* Two pixels, one above the other, fill a character cell. */
enum { IMAGE_WIDTH_MAX = 32, IMAGE_HEIGHT_MAX = 16, IMAGE_COLOR_MAX = 12 };

/* {0} is no picture. In each list of rows, the first empty one is the end. */
typedef struct {
    struct {
        char letters[IMAGE_COLOR_MAX + 1];
        Tint tints[IMAGE_COLOR_MAX];
    } palette;
    char rows[IMAGE_HEIGHT_MAX][IMAGE_WIDTH_MAX + 1];    /* what is not in the palette is clear */
    char art[IMAGE_HEIGHT_MAX / 2][IMAGE_WIDTH_MAX + 1]; /* ASCII, for where there are no pixels */
} Image;
