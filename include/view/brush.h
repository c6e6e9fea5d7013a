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
} Brush;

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

/* In character cells, from one tile to the next. */
static inline Size tile_size(TileSize tiles)
{
    if (tiles <= TILES_TINY)
        return (Size){3, 1};
    return tiles == TILES_SMALL    ? (Size){4, 2}
           : tiles == TILES_MEDIUM ? (Size){6, 3}
                                   : (Size){8, 4};
}

/* Whether tiles are made of pixels, rather than of text alone. */
static inline bool brush_has_pixels(Brush brush)
{
    return skin_has_pixels(brush.skin) && brush.tiles != TILES_TINY;
}

static inline bool brush_has_sprites(Brush brush)
{
    return skin_has_pixels(brush.skin) && brush.tiles >= TILES_MEDIUM;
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

/* Colours a rectangle that is given in pixels. */
void brush_fill(Brush brush, Pixel at, Size size, Color color);

/* Puts a character on whatever is at a pixel. */
void brush_mark(Brush brush, Pixel at, wchar_t character, Color color);
