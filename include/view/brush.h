/* What everything that draws on the field works with. */
#pragma once

#include "board/element.h"
#include "view/skin.h"

/* A place in pixels: columns across, and half rows down. */
typedef struct {
    int x, y;
} Pixel;

/* How tiles are drawn, and on what. */
typedef struct {
    Canvas *canvas;
    const Skin *skin;
    TileSize tiles;           /* never TILES_AUTO */
    const Elements *elements; /* the level's own, or NULL */
    bool has_wild_rainbow;
} Brush;

static inline Brush brush_of(Canvas *canvas, const Skin *skin, TileSize tiles,
                             const Elements *elements)
{
    return (Brush){.canvas = canvas, .skin = skin, .tiles = tiles, .elements = elements};
}

/* The same brush on another canvas, such as a clipped one. */
static inline Brush brush_on(Brush brush, Canvas *canvas)
{
    brush.canvas = canvas;
    return brush;
}

/* What an animation or the rules do to the look of a piece. */
typedef enum {
    POSE_PLAIN,
    POSE_FLASH,  /* lit up all over */
    POSE_SHRUNK, /* about to vanish, or just appearing */
    POSE_DIM,    /* out of reach */
} Pose;

/* In pixels, from one tile to the next. Tiles are square, but for the tiny ones. */
static inline Size tile_pitch(TileSize tiles)
{
    static const int sides[TILE_SIZE_COUNT] = {
        [TILES_SMALL] = 4, [TILES_COMPACT] = 5, [TILES_MEDIUM] = 6,
        [TILES_LARGE] = 8, [TILES_HUGE] = 10,   [TILES_GIANT] = 12};
    return tiles <= TILES_TINY ? (Size){3, 2} : (Size){sides[tiles], sides[tiles]};
}

/* The character cells that one tile needs. Compact tiles in a column share some of theirs. */
static inline Size tile_size(TileSize tiles)
{
    const Size pitch = tile_pitch(tiles);
    return (Size){pitch.width, (pitch.height + 1) / 2};
}

/* Every other row of compact tiles starts half-way down a character, so they need pixels. */
static inline bool skin_can_draw(const Skin *skin, TileSize tiles)
{
    return tiles != TILES_COMPACT || skin_has_pixels(skin);
}

/* Whether tiles are made of pixels, rather than of text alone. */
static inline bool brush_has_pixels(Brush brush)
{
    return skin_has_pixels(brush.skin) && brush.tiles != TILES_TINY;
}

static inline bool brush_has_sprites(Brush brush)
{
    return skin_has_pixels(brush.skin) && brush.tiles >= TILES_COMPACT;
}

/* Three characters and no colour, where a blank is all that parts one tile from the next. */
static inline bool brush_is_cramped(Brush brush)
{
    return brush.tiles == TILES_TINY && brush.skin->depth == COLORS_NONE;
}

/* Rests the terminal's cursor in the middle of the tile whose top left is `at`. */
void brush_focus(Brush brush, Pixel at);

/* The row that a pixel lies in, above the screen too. */
static inline int pixel_row(int y)
{
    return (y - (y < 0)) / 2;
}

/* The pixel that lies a `share` of the way from `from` to `to`. */
Pixel pixel_between(Pixel from, Pixel to, double share);

/* The character cells that show the piece on the tile whose top left is `at`. */
Rect tile_rect(TileSize tiles, Pixel at);

/* Colours a rectangle that is given in pixels. */
void brush_fill(Brush brush, Pixel at, Size size, Color color);

/* Colours the sides of a rectangle whose far corner is `span` from `at`. */
void brush_outline(Brush brush, Pixel at, Size span, Color color);

/* Puts a character on whatever is at a pixel. */
void brush_mark(Brush brush, Pixel at, wchar_t character, Color color);
