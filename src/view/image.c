#include "view/image.h"

#include <math.h>
#include <string.h>

#include "base/palette.h"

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

/* In text */

Size image_size(const Image *image, bool in_pixels)
{
    Size size = {0};
    if (in_pixels || !*image->art[0]) {
        size = image_pixels(image);
        return (Size){size.width, (size.height + 1) / 2};
    }
    for (; size.height < (int)COUNT_OF(image->art) && *image->art[size.height]; size.height++)
        size.width = MAX(size.width, (int)strlen(image->art[size.height]));
    return size;
}

/* From 0, for a clear pixel, to 1 for a white one. */
static double brightness(const Image *image, int x, int y)
{
    enum { BLACK = CUBE_FIRST };
    const double most_contrast = 21;
    const int ink = image_ink(image, x, y);
    return ink == IMAGE_CLEAR
               ? 0
               : sqrt(palette_contrast(image->palette.tints[ink].rich, BLACK) / most_contrast);
}

char image_character(const Image *image, int x, int row)
{
    static const char shades[] = " .:-=+*#@";
    if (*image->art[0])
        return (char)(x < (int)strlen(image->art[row]) ? image->art[row][x] : ' ');
    const double mean = (brightness(image, x, 2 * row) + brightness(image, x, 2 * row + 1)) / 2;
    return shades[lround(mean * (double)(strlen(shades) - 1))];
}

void image_write(Canvas *canvas, Point at, const Image *image, Style style)
{
    const Size size = image_size(image, false);
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            canvas_put(canvas, at.x + x, at.y + y, (wchar_t)image_character(image, x, y), style);
}
