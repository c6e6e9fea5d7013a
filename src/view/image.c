#include "view/image.h"

#include <string.h>

Size image_pixels(const Image *image)
{
    Size size = {0};
    for (; size.height < IMAGE_HEIGHT_MAX && *image->rows[size.height]; size.height++)
        size.width = MAX(size.width, (int)strlen(image->rows[size.height]));
    return size;
}

int image_ink(const Image *image, int x, int y)
{
    const char letter = image->rows[y][x];
    const char *found = letter ? strchr(image->palette.letters, letter) : NULL;
    return found ? (int)(found - image->palette.letters) : IMAGE_CLEAR;
}

void image_paint(Brush brush, Pixel at, const Image *image, int scale)
{
    const Size size = image_pixels(image);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++) {
            const int ink = image_ink(image, x, y);
            if (ink == IMAGE_CLEAR)
                continue;
            const Tint tint = image->palette.tints[ink];
            brush_fill(brush, (Pixel){at.x + x * scale, at.y + y * scale}, (Size){scale, scale},
                       brush.skin->depth == COLORS_8 ? tint.basic : tint.rich);
        }
}
