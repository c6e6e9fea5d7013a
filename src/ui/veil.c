#include "ui/veil.h"

#include "base/palette.h"

/* Mixing is slow, so each colour is mixed once. None comes out as 0. */
typedef struct {
    Color target, faded[PALETTE_LAST + 1];
} Fading;

static Color fade(Fading *fading, Color color)
{
    if (color == COLOR_TERMINAL || color == fading->target)
        return color;
    if (!fading->faded[color])
        fading->faded[color] = palette_mix(color, fading->target, VEIL_PERCENT);
    return fading->faded[color];
}

/* The terminal's own background is of no known colour. Pictures then fade towards the board's
 * floor, and the terminal is asked to dim the words. */
void veil_draw(Canvas *canvas, const Skin *skin)
{
    const bool knows_background = skin_color(skin, TINT_BACKGROUND) != COLOR_TERMINAL;
    Fading fading = {.target = skin_color(skin, knows_background ? TINT_BACKGROUND : TINT_FLOOR)};
    const bool can_mix = skin->depth == COLORS_256 && fading.target != COLOR_TERMINAL;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Style *style = &canvas->glyphs[i].style;
        const bool is_pixels = glyph_is_pixels(&canvas->glyphs[i]);
        if (can_mix && (knows_background || is_pixels || style->bg != COLOR_TERMINAL))
            *style = (Style){fade(&fading, style->fg), fade(&fading, style->bg), style->attrs};
        else if (!is_pixels || style->attrs & ATTR_REVERSE)
            style->attrs = (uint8_t)((style->attrs & ~ATTR_BOLD) | ATTR_DIM);
    }
}
