#include "view/confetti.h"

#include <math.h>

#include "view/effects.h"

enum { CELLS_FOR_EACH_PIECE = 30, PIECE_COUNT_MAX = 90 };

static void draw_piece(Canvas *canvas, const Skin *skin, Pixel at, Rect spared, Hue hue)
{
    const Point cell = {at.x, pixel_row(at.y)};
    if (!rect_has(canvas->clip, cell) || rect_has(spared, cell) ||
        !glyph_is_pixels(canvas_at(canvas, cell.x, cell.y)))
        return;
    const Color color = skin_hue(skin, hue, SHADE_BASE);
    if (skin_has_pixels(skin))
        canvas_pixel(canvas, at.x, at.y, color);
    else
        canvas_put(canvas, cell.x, cell.y, L'*', (Style){color, COLOR_BENEATH, 0});
}

void confetti_draw(Canvas *canvas, const Skin *skin, Rect spared, int64_t age, int64_t length)
{
    const Rect area = canvas->clip;
    const int count = MIN(area.width * area.height / CELLS_FOR_EACH_PIECE, PIECE_COUNT_MAX);
    Rng rng = rng_seeded(1);
    for (int i = 0; i < count && skin->speed != SPEED_OFF; i++) {
        const int column = (int)rng_below(&rng, (uint32_t)area.width);
        const int fall = CONFETTI_FALL - (int)rng_below(&rng, CONFETTI_FALL / 3);
        const int64_t flying = age - rng_below(&rng, CONFETTI_FALL);
        if (flying < 0 || age - flying % fall > length) /* each is thrown again as it lands */
            continue;
        const double share = (double)(flying % fall) / fall;
        const Pixel at = {area.x + column + (int)(2 * sin(9 * share + i)),
                          2 * area.y + (int)(2 * area.height * share)};
        draw_piece(canvas, skin, at, spared, (Hue)(HUE_RED + i % HUE_ORANGE));
    }
}
