/* A theme as one terminal and one player's settings show it. */
#pragma once

#include "format/theme.h"
#include "saved/display.h"
#include "saved/keymap.h"
#include "view/canvas.h"

typedef enum { COLORS_NONE, COLORS_8, COLORS_256 } ColorDepth;

typedef struct {
    Theme theme;
    ColorDepth depth;
    bool ascii;
    Letters letters;
    TileSize tiles; /* the largest to use; a window too small for it gets a smaller one */
    Speed speed;
    bool is_link_slow; /* so decoration is left out. It never changes how long anything takes */
    bool scenery;      /* the player wants it; view/scenery.h says whether it can be shown */
    Keymap keys;       /* for whatever names a key */
} Skin;

/* What text is for. Each reads well at every depth. */
typedef enum {
    STYLE_TEXT,
    STYLE_STRONG,
    STYLE_DIM,
    STYLE_FAINT,
    STYLE_TITLE,
    STYLE_KEY,
    STYLE_GOOD,
    STYLE_WARNING,
    STYLE_BAD,
    STYLE_STAR,

    /* Those above keep the background beneath them; these bring their own. */
    STYLE_SCREEN,
    STYLE_PANEL,
    STYLE_SELECTED,
} StyleName;

Style skin_style(const Skin *skin, StyleName name);

/* COLOR_TERMINAL where there are no colours. */
Color skin_color(const Skin *skin, TintName name);

typedef enum { SHADE_BASE, SHADE_LIGHT, SHADE_DARK, SHADE_STRIPE } Shade;
Color skin_shade(const Skin *skin, const Figure *figure, Shade shade);
Color skin_hue(const Skin *skin, Hue hue, Shade shade);

/* Whether the theme is of 256 colours on a pale background. */
bool skin_is_light(const Skin *skin);

/* The theme's ink or its shine, whichever reads better on `paper`. */
Color skin_ink_on(const Skin *skin, Color paper);

/* A hue's glyph on its colour. */
Style skin_chip_style(const Skin *skin, Hue hue);

/* For dark text on a colour. With eight colours, bold would turn it grey. */
static inline uint8_t skin_bold_ink(const Skin *skin)
{
    return skin->depth == COLORS_8 ? 0 : ATTR_BOLD;
}

/* Whether two of 256 colours would run together, side by side. */
bool skin_colors_merge(const Skin *skin, Color a, Color b);

/* The character that stands for a hue. */
wchar_t skin_glyph(const Skin *skin, Hue hue);

/* Whether canvas_pixel can be used. */
static inline bool skin_has_pixels(const Skin *skin)
{
    return skin->depth != COLORS_NONE && !skin->ascii;
}

static inline TileSize skin_largest_tiles(const Skin *skin)
{
    return skin->tiles == TILES_AUTO ? TILES_GIANT : skin->tiles;
}

/* Starts a frame: blanks the canvas to the theme's background, and tells it about ASCII. */
void skin_clear(const Skin *skin, Canvas *canvas);

/* How many milliseconds something lasts that takes `normal` at normal speed: 0 with speed off. */
int skin_duration(const Skin *skin, int normal);

/* The milliseconds from one frame of an animation to the next. */
int skin_frame_interval(const Skin *skin);

/* Whether to draw crumbs, glints and bounces. */
static inline bool skin_has_frills(const Skin *skin)
{
    return skin->speed >= SPEED_NORMAL && !skin->is_link_slow;
}
