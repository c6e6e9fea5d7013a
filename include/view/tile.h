/* One cell of a board, at each size and for each kind of terminal. */
#pragma once

#include "view/skin.h"

/* A place in pixels: columns across, and half rows down. */
typedef struct {
    int x, y;
} Pixel;

/* How tiles are drawn, and on what. */
typedef struct {
    Canvas *canvas;
    const Skin *skin;
    TileSize tiles; /* never TILES_AUTO */
} Brush;

typedef enum { HIGHLIGHT_NONE, HIGHLIGHT_HINT, HIGHLIGHT_CURSOR, HIGHLIGHT_HELD } Highlight;

/* What an animation or the rules do to the look of a piece. */
typedef enum {
    POSE_PLAIN,
    POSE_FLASH,  /* lit up all over */
    POSE_SHRUNK, /* about to vanish, or just appearing */
    POSE_DIM,    /* out of reach */
} Pose;

/* In character cells, from one tile to the next. */
Size tile_size(TileSize tiles);

/* A tile is drawn in these layers, in this order; `at` is its top left. Only a piece may be between
 * rows. A highlight reaches one pixel into the tiles to the left and below. */
void tile_draw_floor(Brush brush, Pixel at, Cell cell, bool alternate);
void tile_draw_highlight(Brush brush, Pixel at, Highlight highlight);
void tile_draw_piece(Brush brush, Pixel at, Cell cell, Pose pose); /* or block; with its cover */
void tile_draw_marks(Brush brush, Pixel at, Cell cell, Highlight highlight);

/* A whole tile by itself, with its top left at a character cell. */
void tile_draw_sample(Brush brush, Point at, Cell cell);
