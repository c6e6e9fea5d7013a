/* One cell of a board, at each size and for each kind of terminal. */
#pragma once

#include "view/brush.h"

typedef enum {
    HIGHLIGHT_NONE,
    HIGHLIGHT_HINT,
    HIGHLIGHT_CURSOR,
    HIGHLIGHT_HELD,
    HIGHLIGHT_AIM
} Highlight;

/* The numbers, from 1, of the portal that leads out of a cell and of one that leads in; or 0. */
typedef struct {
    int out, in;
} PortalEnds;

/* A tile is drawn in these layers, in this order; `at` is its top left. Only a piece may be between
 * rows. A rim or a highlight reaches one pixel into the tiles to the left and below. */
void tile_draw_rim(Brush brush, Pixel at, Cell cell); /* a ring in the floor's colour */
void tile_draw_floor(Brush brush, Pixel at, Cell cell, bool alternate);
void tile_draw_highlight(Brush brush, Pixel at, Highlight highlight);
void tile_draw_piece(Brush brush, Pixel at, Cell cell, Pose pose); /* or block; with its cover */
void tile_draw_edges(Brush brush, Pixel at, Cell cell, PortalEnds ends); /* ropes and sills */
void tile_draw_signs(Brush brush, Pixel at, Cell cell, PortalEnds ends);
void tile_draw_pointer(Brush brush, Pixel at, Cell cell, Highlight highlight);

/* The gutters on all four sides of a tile. */
void tile_draw_ring(Brush brush, Pixel at, Color color);

/* A whole tile by itself, within the `tile_size` cells from `at`. */
void tile_draw_sample(Brush brush, Point at, Cell cell);

/* The same in as few cells as hold its sprite. Its rect may be a row taller, to keep the gutter
 * above a sprite that fills its rows. */
Size tile_icon_size(TileSize tiles);
void tile_draw_icon(Brush brush, Rect rect, Cell cell);
