/* A board on the screen: where its cells are, and a still picture of it. */
#pragma once

#include "board/board.h"
#include "view/tile.h"

typedef struct {
    Rect rect; /* of grid_size */
    TileSize tiles;
    int rows, cols;
} Grid;

/* The cells that stand out. {0} is none. */
typedef struct {
    Cells cursor, held, hint;
    bool is_aiming; /* the cursor is a hammer */
} Highlights;

/* The room that a board takes. Its lower rim, which it can do without, spills into the next row. */
Size grid_size(const Board *board, TileSize tiles);

/* Centres a board in `room`. */
Grid grid_place(const Board *board, TileSize tiles, Rect room);

/* The same with the largest tiles that the skin allows and that fit, or else with tiny ones. */
Grid grid_fit(const Board *board, const Skin *skin, Rect room);

/* The top left of a cell's tile, and the middle of its piece. */
Pixel grid_pixel(Grid grid, Spot spot);
Pixel grid_centre(Grid grid, Spot spot);

/* The character cells of a tile. */
Rect grid_rect(Grid grid, Spot spot);

/* Which cell is at a place on the screen; false outside the board. Holes count. */
bool grid_spot_at(Grid grid, Point point, Spot *spot);

/* To the next cell that way, across holes or over to an island; at the edge returns false. */
bool grid_move_cursor(const Board *board, Spot *cursor, Direction direction);

/* The cell that is no hole and nearest to the middle: where a cursor starts. */
Spot grid_middle(const Board *board);

/* The brush for a grid's tiles. */
static inline Brush grid_brush(Grid grid, Canvas *canvas, const Skin *skin,
                               const Elements *elements)
{
    return brush_of(canvas, skin, grid.tiles, elements);
}

/* Draws a board. A candy of HUE_NONE, as in a level's pattern, is drawn as one yet to be dealt. */
void grid_draw(Grid grid, Brush brush, const Board *board, const Highlights *highlights);

/* The same in two passes, for an animation to draw moving pieces between them. The second draws the
 * pieces in `still`, and the marks that lie over all pieces. */
void grid_draw_floors(Grid grid, Brush brush, const Board *board, const Highlights *highlights);
void grid_draw_pieces(Grid grid, Brush brush, const Board *board, Cells still,
                      const Highlights *highlights);

/* The pieces in `cells` alone, with no marks over them. */
void grid_draw_posed(Grid grid, Brush brush, const Board *board, Cells cells, Pose pose);

/* `cells`, with the rest of each piece of many cells that has one among them. */
Cells grid_whole_pieces(const Elements *elements, const Board *board, Cells cells);

/* A board centred in `rect`: in tiles if they fit, else as a mosaic down to a pixel a cell. */
void grid_draw_thumbnail(Canvas *canvas, const Skin *skin, const Elements *elements,
                         const Board *board, Rect rect);
