/* One flower, a tile in size. Each colour is a species with a shape of its own. */
#pragma once

#include "view/tile.h"

typedef enum {
    BLOSSOM_FREE,
    BLOSSOM_COVERED, /* by free flowers only */
    BLOSSOM_BURIED,
    BLOSSOM_FLASH,
    BLOSSOM_WANTED, /* the place for one in a pot */
} BlossomPose;

extern const char *const blossom_names[HUE_COUNT];

/* Whether flowers are pixels. Depth takes more shades than 8 colours have, so those get text. */
static inline bool blossom_has_pixels(const Skin *skin)
{
    return skin->depth == COLORS_256 && !skin->ascii;
}

/* The middle of the flower whose tile has its top left at `at`. */
static inline Pixel blossom_heart(TileSize tiles, Pixel at)
{
    const int half = tile_size(tiles).width / 2;
    return (Pixel){at.x + half - 1, at.y + half};
}

/* `at` is the top left of its tile. */
void blossom_draw(Brush brush, Pixel at, Hue hue, BlossomPose pose);

/* Bares the ground around a flower that is about to be drawn, to lift it off what lies beneath. */
void blossom_draw_shadow(Brush brush, Pixel at, Hue hue, TintName ground);

/* The sign of a flower that a free one hides wholly: a lip of its colour, or its glyph, below. */
void blossom_draw_beneath(Brush brush, Pixel at, Hue hue);

/* A free flower, with the cursor or a hint around it. */
void blossom_draw_marked(Brush brush, Pixel at, Hue hue, Highlight highlight);

/* The one colour that stands for a flower. */
Color blossom_color(const Skin *skin, Hue hue, BlossomPose pose);
Color blossom_leaf_color(const Skin *skin);
