#include "view/skin.h"

static Color resolve(const Skin *skin, Tint tint)
{
    if (skin->depth == COLORS_NONE)
        return COLOR_TERMINAL;
    return skin->depth == COLORS_8 ? tint.basic : tint.rich;
}

Color skin_color(const Skin *skin, TintName name)
{
    return resolve(skin, skin->theme.tints[name]);
}

Color skin_shade(const Skin *skin, const Figure *figure, Shade shade)
{
    const Tint tints[] = {figure->color, figure->light, figure->dark, figure->stripe};
    return resolve(skin, tints[shade]);
}

Color skin_hue(const Skin *skin, Hue hue, Shade shade)
{
    return skin_shade(skin, &skin->theme.candies[hue], shade);
}

bool skin_is_light(const Skin *skin)
{
    const Color background = skin_color(skin, TINT_BACKGROUND);
    return background >= CUBE_FIRST && palette_contrast(background, PALETTE_LAST) < 2;
}

Color skin_ink_on(const Skin *skin, Color paper)
{
    const Color ink = skin_color(skin, TINT_INK), shine = skin_color(skin, TINT_SHINE);
    return palette_distance(paper, ink) > palette_distance(paper, shine) ? ink : shine;
}

Style skin_chip_style(const Skin *skin, Hue hue)
{
    enum { BASIC_BLUE = 4 }; /* on which black cannot be read */
    const Color paper = skin_hue(skin, hue, SHADE_BASE);
    return (Style){skin_color(skin, paper == BASIC_BLUE ? TINT_SHINE : TINT_INK), paper, 0};
}

bool skin_colors_merge(const Skin *skin, Color a, Color b)
{
    enum { NEAR = 110 };
    return skin->depth == COLORS_256 && a >= 0 && b >= 0 && palette_distance(a, b) < NEAR * NEAR;
}

wchar_t skin_glyph(const Skin *skin, Hue hue)
{
    const Figure *candy = &skin->theme.candies[hue];
    return skin->ascii ? candy->ascii : candy->glyph;
}

Style skin_style(const Skin *skin, StyleName name)
{
    /* The fewer colours there are, the more is said with attributes. */
    static const struct {
        TintName fg, bg;
        uint8_t attrs[3]; /* for each ColorDepth */
    } styles[] = {
        [STYLE_TEXT] = {.fg = TINT_TEXT},
        [STYLE_STRONG] = {TINT_STRONG, .attrs = {ATTR_BOLD, ATTR_BOLD, ATTR_BOLD}},
        [STYLE_DIM] = {.fg = TINT_DIM},
        [STYLE_FAINT] = {TINT_FAINT, .attrs = {ATTR_DIM, ATTR_BOLD}},
        [STYLE_TITLE] = {TINT_ACCENT, .attrs = {ATTR_BOLD, ATTR_BOLD, ATTR_BOLD}},
        [STYLE_KEY] = {TINT_ACCENT, .attrs = {ATTR_BOLD, ATTR_BOLD}},
        [STYLE_GOOD] = {TINT_GOOD, .attrs = {ATTR_BOLD, ATTR_BOLD}},
        [STYLE_WARNING] = {TINT_WARNING, .attrs = {ATTR_BOLD, ATTR_BOLD}},
        [STYLE_BAD] = {TINT_BAD, .attrs = {ATTR_BOLD | ATTR_UNDERLINE, ATTR_BOLD, ATTR_BOLD}},
        [STYLE_STAR] = {TINT_STAR, .attrs = {ATTR_BOLD, ATTR_BOLD}},
        [STYLE_SCREEN] = {TINT_TEXT, TINT_BACKGROUND, {0}},
        [STYLE_PANEL] = {TINT_TEXT, TINT_PANEL, {0}},
        [STYLE_SELECTED] = {TINT_INK, TINT_ACCENT, {ATTR_REVERSE}},
    };
    const Color bg = name < STYLE_SCREEN ? COLOR_BENEATH : skin_color(skin, styles[name].bg);
    const Color fg = name == STYLE_SELECTED && skin->depth == COLORS_256
                         ? skin_ink_on(skin, bg)
                         : skin_color(skin, styles[name].fg);
    return (Style){fg, bg, styles[name].attrs[skin->depth]};
}

void skin_clear(const Skin *skin, Canvas *canvas)
{
    canvas->ascii = skin->ascii;
    canvas->letters = skin->letters;
    canvas_fill(canvas, canvas_rect(canvas), L' ', skin_style(skin, STYLE_SCREEN));
}

int skin_duration(const Skin *skin, int normal)
{
    static const int percent[SPEED_COUNT] = {0, 45, 100, 180};
    return normal * percent[skin->speed] / 100;
}

int skin_frame_interval(const Skin *skin)
{
    return skin->is_link_slow ? 40 : 16;
}
