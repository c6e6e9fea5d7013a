#include "ui/veil.h"

#include "base/palette.h"
#include "base/util.h"

/* Mixing is slow, so each colour is mixed once. None comes out as 0. */
typedef struct {
    Color target;
    bool is_light;
    Color words[PALETTE_LAST + 1], pictures[PALETTE_LAST + 1];
} Fading;

/* Down the cube by up to two steps. What is dark already stays as it is. */
static Color darken(Color color)
{
    enum { STEPS_MAX = 2, DARK_STEP = 2 };
    int most = 0;
    for (int rest = color - CUBE_FIRST; rest; rest /= CUBE_STEPS)
        most = MAX(most, rest % CUBE_STEPS);
    return palette_lighter(color, -CLAMP(most - DARK_STEP, 0, STEPS_MAX));
}

/* The nearest colour to a mixture is often a grey or another hue, which turns a sunset to mud. */
static Color keep_hue(const Fading *fading, Color color, Color mixed)
{
    if (color < CUBE_FIRST || palette_is_grey(color))
        return mixed;
    if (!fading->is_light)
        return darken(color);
    return palette_is_grey(mixed) ? palette_lighter(color, 1) : mixed;
}

static Color fade(Fading *fading, Color color, bool is_picture)
{
    if (color == COLOR_TERMINAL || color == fading->target)
        return color;
    Color *faded = is_picture ? &fading->pictures[color] : &fading->words[color];
    if (!*faded) {
        const Color mixed = palette_mix(color, fading->target, VEIL_PERCENT);
        *faded = is_picture ? keep_hue(fading, color, mixed) : mixed;
    }
    return *faded;
}

/* The terminal's own background is of no known colour. Pictures then fade towards the board's
 * floor, and the terminal is asked to dim the words. */
void veil_draw(Canvas *canvas, const Skin *skin)
{
    const bool knows_background = skin_color(skin, TINT_BACKGROUND) != COLOR_TERMINAL;
    Fading fading = {.target = skin_color(skin, knows_background ? TINT_BACKGROUND : TINT_FLOOR),
                     .is_light = skin_is_light(skin)};
    const bool can_mix = skin->depth == COLORS_256 && fading.target != COLOR_TERMINAL;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Style *style = &canvas->glyphs[i].style;
        const bool is_pixels = glyph_is_pixels(&canvas->glyphs[i]);
        if (can_mix && (knows_background || is_pixels || style->bg != COLOR_TERMINAL))
            *style = (Style){fade(&fading, style->fg, is_pixels), fade(&fading, style->bg, true),
                             style->attrs};
        else if (!is_pixels || skin->depth == COLORS_NONE || style->attrs & ATTR_REVERSE)
            style->attrs = (uint8_t)((style->attrs & ~ATTR_BOLD) | ATTR_DIM);
    }
}
