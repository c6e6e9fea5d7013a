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

void brush_outline(Brush brush, Pixel at, Size span, Color color)
{
    for (int far = 0; far <= 1; far++) {
        brush_fill(brush, (Pixel){at.x + far * span.width, at.y}, (Size){1, span.height}, color);
        brush_fill(brush, (Pixel){at.x, at.y + far * span.height}, (Size){span.width + 1, 1},
                   color);
    }
}

void brush_mark(Brush brush, Pixel at, wchar_t character, Color color)
{
    /* With few colours, bold turns black into grey and brightens the rest: both help a mark. */
    const uint8_t attrs = brush.skin->depth == COLORS_256 ? 0 : ATTR_BOLD;
    canvas_put(brush.canvas, at.x, pixel_row(at.y), character,
               (Style){color, COLOR_BENEATH, attrs});
}

Rect tile_rect(TileSize tiles, Pixel at)
{
    const Size pitch = tile_pitch(tiles);
    const int top = pixel_row(at.y + 1);
    return (Rect){at.x, top, pitch.width, pixel_row(at.y + pitch.height + 1) - top};
}

void brush_focus(Brush brush, Pixel at)
{
    const Rect tile = tile_rect(brush.tiles, at);
    canvas_focus(brush.canvas,
                 (Point){tile.x + (tile.width - 1) / 2, tile.y + (tile.height - 1) / 2});
}
