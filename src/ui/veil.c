#include "ui/veil.h"

#include "base/palette.h"

enum { FADE_PERCENT = 45 };

/* Mixing is slow, so each colour is mixed once. None comes out as 0. */
typedef struct {
    Color background, faded[PALETTE_LAST + 1];
} Fading;

static Color fade(Fading *fading, Color color)
{
    if (color == COLOR_TERMINAL || color == fading->background)
        return color;
    if (!fading->faded[color])
        fading->faded[color] = palette_mix(color, fading->background, FADE_PERCENT);
    return fading->faded[color];
}

/* With no known colour to fade towards, the terminal is asked to dim the words. */
void veil_draw(Canvas *canvas, const Skin *skin)
{
    Fading fading = {.background = skin_color(skin, TINT_BACKGROUND)};
    const bool can_mix = skin->depth == COLORS_256 && fading.background != COLOR_TERMINAL;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Style *style = &canvas->glyphs[i].style;
        if (can_mix)
            *style = (Style){fade(&fading, style->fg), fade(&fading, style->bg), style->attrs};
        else if (!glyph_is_pixels(&canvas->glyphs[i]) || style->attrs & ATTR_REVERSE)
            style->attrs = (uint8_t)((style->attrs & ~ATTR_BOLD) | ATTR_DIM);
    }
}
