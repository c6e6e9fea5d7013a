#include "view/grid.h"

#include <limits.h>
#include <stdlib.h>

#include "board/footprint.h"
#include "view/big_picture.h"
#include "view/face.h"

/* The column on the left that matches the gutter on the right. */
static int rim_width(TileSize tiles)
{
    return tiles != TILES_TINY;
}

Size grid_size(const Board *board, TileSize tiles)
{
    const Size pitch = tile_pitch(tiles);
    return (Size){board->cols * pitch.width + rim_width(tiles),
                  (board->rows * pitch.height + 1) / 2};
}

Grid grid_place(const Board *board, TileSize tiles, Rect room)
{
    return (Grid){rect_centred(room, grid_size(board, tiles)), tiles, board->rows, board->cols};
}

static bool board_fits(const Board *board, TileSize tiles, Rect room)
{
    return size_fits(grid_size(board, tiles), (Size){room.width, room.height});
}

Grid grid_fit(const Board *board, const Skin *skin, Rect room)
{
    TileSize tiles = skin_largest_tiles(skin);
    while (tiles > TILES_TINY && !(skin_can_draw(skin, tiles) && board_fits(board, tiles, room)))
        tiles--;
    return grid_place(board, tiles, room);
}

Pixel grid_pixel(Grid grid, Spot spot)
{
    const Size pitch = tile_pitch(grid.tiles);
    return (Pixel){grid.rect.x + rim_width(grid.tiles) + spot_col(spot) * pitch.width,
                   2 * grid.rect.y + spot_row(spot) * pitch.height};
}

Rect grid_rect(Grid grid, Spot spot)
{
    return tile_rect(grid.tiles, grid_pixel(grid, spot));
}

Pixel grid_centre(Grid grid, Spot spot)
{
    const Pixel at = grid_pixel(grid, spot);
    const Size pitch = tile_pitch(grid.tiles);
    return (Pixel){at.x + (pitch.width - 1) / 2, at.y + (pitch.height + 1) / 2};
}

bool grid_spot_at(Grid grid, Point point, Spot *spot)
{
    if (!rect_has(grid.rect, point))
        return false;
    const Pixel first = grid_pixel(grid, 0);
    const Size pitch = tile_pitch(grid.tiles);
    *spot =
        spot_at((2 * point.y - first.y) / pitch.height, MAX(point.x - first.x, 0) / pitch.width);
    return true;
}

/* Of `cells`, the one nearest to a place that is given in half cells. */
static Spot nearest(Cells cells, int half_row, int half_col)
{
    Spot best = 0;
    int least = INT_MAX;
    FOR_EACH_SPOT (spot, cells) {
        const int down = 2 * spot_row(spot) - half_row, across = 2 * spot_col(spot) - half_col;
        if (down * down + across * across < least) {
            least = down * down + across * across;
            best = spot;
        }
    }
    return best;
}

Spot grid_middle(const Board *board)
{
    return nearest(board->open, board->rows - 1, board->cols - 1);
}

/* The cells that straight steps lead to, sooner or later. */
static Cells within_reach(const Board *board, Spot start)
{
    Cells reached = cells_of(start), unvisited = reached;
    while (cells_any(unvisited)) {
        const Spot spot = cells_first(unvisited);
        unvisited &= ~cells_of(spot);
        const int row = spot_row(spot), col = spot_col(spot);
        const Cells in_line = board->open & (cells_rows(row, row) | cells_columns(col, col));
        unvisited |= in_line & ~reached;
        reached |= in_line;
    }
    return reached;
}

bool grid_move_cursor(const Board *board, Spot *cursor, Direction direction)
{
    Cells ahead = CELLS_NONE;
    for (Spot spot = *cursor; spot_step(&spot, direction);) {
        if (cells_has(board->open, spot)) {
            *cursor = spot;
            return true;
        }
        ahead |= direction_across(direction) ? cells_columns(spot_col(spot), spot_col(spot))
                                             : cells_rows(spot_row(spot), spot_row(spot));
    }
    /* At an edge the cursor stops, unless an island lies ahead that no straight step reaches. */
    const Cells islands = ahead & board->open & ~within_reach(board, *cursor);
    if (cells_any(islands))
        *cursor = nearest(islands, 2 * spot_row(*cursor), 2 * spot_col(*cursor));
    return cells_any(islands);
}

/* Drawing */

static Highlight highlight_at(const Highlights *highlights, Spot spot)
{
    if (cells_has(highlights->held, spot))
        return HIGHLIGHT_HELD;
    if (cells_has(highlights->cursor, spot))
        return highlights->is_aiming ? HIGHLIGHT_AIM : HIGHLIGHT_CURSOR;
    return cells_has(highlights->hint, spot) ? HIGHLIGHT_HINT : HIGHLIGHT_NONE;
}

/* A piece hides its floor, so that goes all round it, the thickest on top. */
static void draw_floor_rims(Grid grid, Brush brush, const Board *board)
{
    Cells floors = board_any_of(board, board->in_slot[SLOT_FLOOR]);
    for (int layers = 1; cells_any(floors); layers++)
        FOR_EACH_SPOT (spot, floors) {
            const Cell cell = board_get(board, spot);
            if (cell.stacks[SLOT_FLOOR].layers != layers)
                continue;
            tile_draw_rim(brush, grid_pixel(grid, spot), cell);
            floors &= ~cells_of(spot);
        }
}

/* Draws the part of an element's picture that lies in each of `cells`, and returns those that it
 * has drawn. A board that is being edited may hold parts that make no whole, which are left out. */
static Cells draw_parts(Grid grid, Brush brush, const Board *board, Plane plane, Cells cells,
                        Pose pose)
{
    const Element *element = element_of(brush.elements, element_of_plane(plane));
    Cells drawn = CELLS_NONE;
    FOR_EACH_SPOT (corner, footprint_corners(element, board->plane[plane]) &
                               footprint_fits(element, board->plane[plane])) {
        const Stack stack = board_get(board, corner).stacks[element->slot];
        if (element->slot == SLOT_BURIED)
            big_picture_draw_outline(brush, grid_pixel(grid, corner), stack);
        FOR_EACH_SPOT (spot, footprint_at(element, corner) & cells) {
            Canvas tile = canvas_clipped(brush.canvas, grid_rect(grid, spot));
            if (element->slot == SLOT_BURIED)
                big_picture_draw_buried(brush_on(brush, &tile), grid_pixel(grid, corner), stack);
            else
                big_picture_draw(brush_on(brush, &tile), grid_pixel(grid, corner), stack, pose);
            drawn |= cells_of(spot);
        }
    }
    return drawn;
}

/* With eight colours a picture would swallow the candies on it, so there is only the outline. */
static void draw_buried(Grid grid, Brush brush, const Board *board)
{
    const Cells bared = brush.skin->depth == COLORS_256
                            ? ~board_any_of(board, board->in_slot[SLOT_FLOOR])
                            : CELLS_NONE;
    FOR_EACH_PLANE (plane, board, board->in_slot[SLOT_BURIED])
        draw_parts(grid, brush, board, plane, bared, POSE_PLAIN);
}

/* The planes of the pieces that take many cells. */
static Planes big_pieces(const Elements *elements, const Board *board)
{
    Planes big = 0;
    FOR_EACH_PLANE (plane, board, board->in_slot[SLOT_PIECE])
        if (element_area(element_of(elements, element_of_plane(plane))) > 1)
            big |= PLANE(plane);
    return big;
}

Cells grid_whole_pieces(const Elements *elements, const Board *board, Cells cells)
{
    FOR_EACH_OF (plane, big_pieces(elements, board))
        cells |= footprint_touching(element_of(elements, element_of_plane(plane)),
                                    board->plane[plane], cells);
    return cells;
}

/* Draws the highlights in order of weight, so that the cursor lies over a hint beside it. */
static void draw_highlights(Grid grid, Brush brush, const Highlights *highlights)
{
    FOR_EACH_SPOT (spot, highlights->hint)
        tile_draw_highlight(brush, grid_pixel(grid, spot), HIGHLIGHT_HINT);
    FOR_EACH_SPOT (spot, highlights->cursor | highlights->held)
        tile_draw_highlight(brush, grid_pixel(grid, spot), highlight_at(highlights, spot));
}

void grid_draw_floors(Grid grid, Brush brush, const Board *board, const Highlights *highlights)
{
    FOR_EACH_SPOT (spot, board->walls)
        tile_draw_floor(brush, grid_pixel(grid, spot), board_get(board, spot), false);
    FOR_EACH_SPOT (spot, board->open & ~(cells_right(board->open) & cells_up(board->open)))
        tile_draw_rim(brush, grid_pixel(grid, spot), board_get(board, spot));
    FOR_EACH_SPOT (spot, board->open)
        tile_draw_floor(brush, grid_pixel(grid, spot), board_get(board, spot),
                        (spot_row(spot) + spot_col(spot)) % 2);
    if (brush.skin->depth == COLORS_256 && brush_has_pixels(brush))
        draw_floor_rims(grid, brush, board);
    if (brush_has_pixels(brush))
        draw_buried(grid, brush, board);
    draw_highlights(grid, brush, highlights);
}

static void draw_pointers(Grid grid, Brush brush, const Board *board, const Highlights *highlights)
{
    const Cells pointed = highlights->cursor | highlights->held;
    FOR_EACH_SPOT (spot, highlights->hint & ~pointed)
        tile_draw_pointer(brush, grid_pixel(grid, spot), board_get(board, spot), HIGHLIGHT_HINT);
    FOR_EACH_SPOT (spot, pointed)
        tile_draw_pointer(brush, grid_pixel(grid, spot), board_get(board, spot),
                          highlight_at(highlights, spot));
}

static void draw_marks(Grid grid, Brush brush, const Board *board, const Highlights *highlights)
{
    PortalEnds ends[SPOT_COUNT] = {0};
    int portals = 0;
    FOR_EACH_SPOT (spot, board->plane[PLANE_PORTAL])
        ends[spot].out = ends[board->portal[spot]].in = ++portals;
    FOR_EACH_SPOT (spot, board->open)
        tile_draw_edges(brush, grid_pixel(grid, spot), board_get(board, spot), ends[spot]);
    FOR_EACH_SPOT (spot, board->open)
        tile_draw_signs(brush, grid_pixel(grid, spot), board_get(board, spot), ends[spot]);
    draw_pointers(grid, brush, board, highlights);
}

void grid_draw_posed(Grid grid, Brush brush, const Board *board, Cells cells, Pose pose)
{
    if (pose != POSE_SHRUNK) /* a big piece crumbles cell by cell */
        FOR_EACH_OF (plane, big_pieces(brush.elements, board))
            cells &= ~draw_parts(grid, brush, board, plane, cells, pose);
    FOR_EACH_SPOT (spot, cells)
        tile_draw_piece(brush, grid_pixel(grid, spot), board_get(board, spot), pose);
}

void grid_draw_pieces(Grid grid, Brush brush, const Board *board, Cells still,
                      const Highlights *highlights)
{
    grid_draw_posed(grid, brush, board, board->open & still, POSE_PLAIN);
    /* These hide the gutters, and so the highlights. */
    const Cells big = board_any_of(board, big_pieces(brush.elements, board));
    draw_highlights(grid, brush,
                    &(Highlights){highlights->cursor & big, highlights->held & big,
                                  highlights->hint & big, highlights->is_aiming});
    draw_marks(grid, brush, board, highlights);
}

void grid_draw(Grid grid, Brush brush, const Board *board, const Highlights *highlights)
{
    grid_draw_floors(grid, brush, board, highlights);
    grid_draw_pieces(grid, brush, board, CELLS_ALL, highlights);
}

/* Thumbnails */

static Color mosaic_color(Brush brush, Cell cell)
{
    const Stack floor = cell.stacks[SLOT_FLOOR];
    const bool shows_floor = floor.layers && !cell.hue && !cell.stacks[SLOT_COVER].layers;
    return shows_floor ? art_of_stack(brush, floor).paper : face_top_color(brush, cell);
}

static void draw_pixel_mosaic(Brush brush, const Board *board, Rect rect)
{
    const int side =
        size_fits((Size){2 * board->cols, board->rows}, (Size){rect.width, rect.height}) ? 2 : 1;
    const Rect place = rect_centred(rect, (Size){board->cols * side, (board->rows * side + 1) / 2});
    FOR_EACH_SPOT (spot, board->open)
        brush_fill(brush,
                   (Pixel){place.x + spot_col(spot) * side, place.y * 2 + spot_row(spot) * side},
                   (Size){side, side}, mosaic_color(brush, board_get(board, spot)));
}

static void draw_text_mosaic(Brush brush, const Board *board, Rect rect)
{
    const int width = 2 * board->cols <= rect.width ? 2 : 1;
    const int rows = CLAMP(rect.height, 1, board->rows);
    const Rect place = rect_centred(rect, (Size){board->cols * width, rows});
    FOR_EACH_SPOT (spot, board->open) {
        const Cell cell = board_get(board, spot);
        const wchar_t glyph =
            cell_is_filled(cell) ? face_of(brush, cell, POSE_PLAIN).text[1] : L'·';
        canvas_put(brush.canvas, place.x + spot_col(spot) * width,
                   place.y + spot_row(spot) * rows / board->rows, glyph,
                   (Style){mosaic_color(brush, cell), COLOR_BENEATH, 0});
    }
}

void grid_draw_thumbnail(Canvas *canvas, const Skin *skin, const Elements *elements,
                         const Board *board, Rect rect)
{
    Canvas inside = canvas_clipped(canvas, rect);
    const Brush brush = brush_of(&inside, skin, TILES_TINY, elements);
    const Grid grid = grid_fit(board, skin, rect);
    if (board_fits(board, TILES_TINY, rect))
        grid_draw(grid, grid_brush(grid, &inside, skin, elements), board, &(Highlights){0});
    else if (skin_has_pixels(skin))
        draw_pixel_mosaic(brush, board, rect);
    else
        draw_text_mosaic(brush, board, rect);
}
