/* One cell of a board, at each size and for each kind of terminal. */
#pragma once

#include "view/brush.h"

typedef enum { HIGHLIGHT_NONE, HIGHLIGHT_HINT, HIGHLIGHT_CURSOR, HIGHLIGHT_HELD } Highlight;

/* A tile is drawn in these layers, in this order; `at` is its top left. Only a piece may be between
 * rows. A rim or a highlight reaches one pixel into the tiles to the left and below. */
void tile_draw_rim(Brush brush, Pixel at, Cell cell); /* a ring in the floor's colour */
void tile_draw_floor(Brush brush, Pixel at, Cell cell, bool alternate);
void tile_draw_highlight(Brush brush, Pixel at, Highlight highlight);
void tile_draw_piece(Brush brush, Pixel at, Cell cell, Pose pose); /* or block; with its cover */
void tile_draw_marks(Brush brush, Pixel at, Cell cell, Highlight highlight);

/* Marks a cell as the far end of a portal. */
void tile_draw_arrival(Brush brush, Pixel at);

/* A whole tile by itself, with its top left at a character cell. */
void tile_draw_sample(Brush brush, Point at, Cell cell);
