/* One flower, a tile in size. Each colour is a species with a shape of its own. */
#pragma once

#include "view/tile.h"

typedef enum {
    BLOSSOM_FREE,
    BLOSSOM_COVERED, /* by free flowers only */
    BLOSSOM_BURIED,
    BLOSSOM_FLASH,
    BLOSSOM_WANTED, /* the place for one in a pot or, with HUE_NONE, in the tray */
} BlossomPose;

extern const char *const blossom_names[HUE_COUNT];

/* Whether flowers are pixels. Depth takes more shades than 8 colours have, so those get text. */
static inline bool blossom_has_pixels(const Skin *skin)
{
    return skin->depth == COLORS_256 && !skin->ascii;
}

/* `at` is its top left. */
void blossom_draw(Brush brush, Pixel at, Hue hue, BlossomPose pose);

/* A free flower, with the cursor or a hint around it. */
void blossom_draw_marked(Brush brush, Pixel at, Hue hue, Highlight highlight);

/* The one colour that stands for a flower. */
Color blossom_color(const Skin *skin, Hue hue, BlossomPose pose);
