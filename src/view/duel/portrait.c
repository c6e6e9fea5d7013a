#include "view/duel/portrait.h"

#include "view/image.h"

static bool shows_pixels(const Image *portrait, const Skin *skin)
{
    return skin_has_pixels(skin) && *portrait->rows[0];
}

Size portrait_size(const Image *portrait, const Skin *skin)
{
    return image_size(portrait, shows_pixels(portrait, skin));
}

void portrait_draw(const Image *portrait, const Skin *skin, Canvas *canvas, Rect rect)
{
    Canvas inside = canvas_clipped(canvas, rect);
    const Size size = portrait_size(portrait, skin);
    const int scale = 1 + (shows_pixels(portrait, skin) && 2 * size.width <= rect.width &&
                           2 * size.height <= rect.height);
    const Rect place = rect_centred(rect, (Size){scale * size.width, scale * size.height});
    if (shows_pixels(portrait, skin)) {
        const Brush brush = {.canvas = &inside, .skin = skin, .tiles = TILES_MEDIUM};
        const Color ink = skin_color(skin, TINT_INK);
        if (skin_is_light(skin)) /* on which a pale face would be lost */
            canvas_fill(&inside, place, L' ', (Style){ink, ink, 0});
        image_paint(brush, (Pixel){place.x, 2 * place.y}, portrait, scale);
    } else {
        image_write(&inside, (Point){place.x, place.y}, portrait, skin_style(skin, STYLE_TEXT));
    }
}
