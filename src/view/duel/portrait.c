#include "view/duel/portrait.h"

#include <string.h>

#include "view/image.h"

static bool shows_pixels(const Image *portrait, const Skin *skin)
{
    return skin_has_pixels(skin) && *portrait->rows[0];
}

Size portrait_size(const Image *portrait, const Skin *skin)
{
    if (shows_pixels(portrait, skin)) {
        const Size pixels = image_pixels(portrait);
        return (Size){pixels.width, (pixels.height + 1) / 2};
    }
    Size size = {0};
    for (; size.height < (int)COUNT_OF(portrait->art) && *portrait->art[size.height]; size.height++)
        size.width = MAX(size.width, (int)strlen(portrait->art[size.height]));
    return size;
}

void portrait_draw(const Image *portrait, const Skin *skin, Canvas *canvas, Rect rect)
{
    Canvas inside = canvas_clipped(canvas, rect);
    const Rect place = rect_centred(rect, portrait_size(portrait, skin));
    if (shows_pixels(portrait, skin)) {
        const Brush brush = {.canvas = &inside, .skin = skin, .tiles = TILES_MEDIUM};
        image_paint(brush, (Pixel){place.x, 2 * place.y}, portrait, 1);
        return;
    }
    for (int y = 0; y < place.height; y++)
        canvas_text(&inside, place.x, place.y + y, skin_style(skin, STYLE_TEXT), portrait->art[y]);
}
