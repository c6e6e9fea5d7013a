#include "view/brush.h"

#include <math.h>

Pixel pixel_between(Pixel from, Pixel to, double share)
{
    return (Pixel){from.x + (int)lround((to.x - from.x) * share),
                   from.y + (int)lround((to.y - from.y) * share)};
}

void brush_fill(Brush brush, Pixel at, Size size, Color color)
{
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++)
            canvas_pixel(brush.canvas, at.x + x, at.y + y, color);
}

void brush_mark(Brush brush, Pixel at, wchar_t character, Color color)
{
    /* With few colours, bold turns black into grey and brightens the rest: both help a mark. */
    const uint8_t attrs = brush.skin->depth == COLORS_256 ? 0 : ATTR_BOLD;
    canvas_put(brush.canvas, at.x, pixel_row(at.y), character,
               (Style){color, COLOR_BENEATH, attrs});
}

void brush_focus(Brush brush, Pixel at)
{
    const Size tile = tile_size(brush.tiles);
    canvas_focus(brush.canvas,
                 (Point){at.x + (tile.width - 1) / 2, pixel_row(at.y) + (tile.height - 1) / 2});
}
