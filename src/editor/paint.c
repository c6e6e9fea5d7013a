#include "editor/paint.h"

#include "base/util.h"

/* One cell */

static const Element *element_painted(Paint paint)
{
    return paint.kind >= PAINT_ELEMENT ? &built_in_elements[paint.kind - PAINT_ELEMENT] : NULL;
}

bool paint_is_floor(Paint paint)
{
    static const bool floors[PAINT_ELEMENT] = {[PAINT_EXIT] = true,
                                               [PAINT_ROPE_RIGHT] = true,
                                               [PAINT_ROPE_DOWN] = true,
                                               [PAINT_BELT] = true,
                                               [PAINT_PORTAL] = true};
    return element_painted(paint) ? element_painted(paint)->slot == SLOT_FLOOR : floors[paint.kind];
}

/* Makes the cell one that can take the paint. */
static Cell primed(Cell cell, Paint paint)
{
    if (paint.kind == PAINT_PIECE || (paint.kind != PAINT_HUE && !paint.value))
        return cell;
    const bool will_do =
        paint_is_floor(paint) ? cell.piece != PIECE_HOLE : cell.piece == PIECE_CANDY;
    return will_do ? cell : cell_with_piece(cell, PIECE_CANDY);
}

static Cell paint_element(Cell cell, Paint paint)
{
    const Element *element = element_painted(paint);
    if (paint.value)
        return cell_with(NULL, cell, (ElementId)(paint.kind - PAINT_ELEMENT), paint.value);
    if (element_in(NULL, cell, element->slot) != element)
        return cell;
    cell.stacks[element->slot] = (Stack){0};
    return element->slot == SLOT_PIECE ? cell_with_piece(cell, PIECE_CANDY) : cell;
}

Cell paint_cell(Cell cell, Paint paint)
{
    const uint8_t value = (uint8_t)paint.value;
    cell = primed(cell, paint);
    switch (paint.kind) {
    case PAINT_HUE:
        cell.hue = value;
        break;
    case PAINT_PIECE:
        return cell_with_piece(cell, value ? (Piece)(value - 1) : PIECE_CANDY);
    case PAINT_SPECIAL:
        cell.special = value;
        cell.fuse = value ? 0 : cell.fuse;
        break;
    case PAINT_FUSE:
        cell.fuse = value;
        cell.special = value ? SPECIAL_NONE : cell.special;
        break;
    case PAINT_EXIT:
        cell.exit = value;
        break;
    case PAINT_ROPE_RIGHT:
        cell.rope_right = value;
        break;
    case PAINT_ROPE_DOWN:
        cell.rope_down = value;
        break;
    case PAINT_BELT:
        cell.has_belt = value;
        cell.belt = (Direction)MAX(value - 1, 0);
        break;
    case PAINT_PORTAL:
        cell.has_portal = paint.value;
        cell.portal = (Spot)MAX(paint.value - 1, 0);
        break;
    case PAINT_ALL:
        return CELL_CANDY;
    default:
        return paint_element(cell, paint);
    }
    return cell;
}

Paint paint_toggled(Cell cell, Paint paint)
{
    return cell_equal(cell, paint_cell(cell, paint)) ? (Paint){.kind = paint.kind} : paint;
}

/* The board */

static bool is_on(const Board *board, int row, int col)
{
    return row >= 0 && row < board->rows && col >= 0 && col < board->cols;
}

Spot paint_image(const Board *board, Spot spot, Mirror flips)
{
    const int row = spot_row(spot), col = spot_col(spot);
    return spot_at(flips & MIRROR_DOWN ? board->rows - 1 - row : row,
                   flips & MIRROR_ACROSS ? board->cols - 1 - col : col);
}

static Paint mirrored(const Board *board, Paint paint, Mirror flips)
{
    const int meant = paint.value - 1;
    if (paint.value && paint.kind == PAINT_PORTAL)
        paint.value = 1 + paint_image(board, (Spot)meant, flips);
    if (paint.value && paint.kind == PAINT_BELT &&
        flips & (direction_across((Direction)meant) ? MIRROR_ACROSS : MIRROR_DOWN))
        paint.value = 1 + (int)direction_opposite((Direction)meant);
    return paint;
}

/* A rope lies between two cells and belongs to the first, which in its image is the other one. */
static void paint_an_image(Board *board, Spot spot, Paint paint, Mirror flips)
{
    const int down = paint.kind == PAINT_ROPE_DOWN, across = paint.kind == PAINT_ROPE_RIGHT;
    const int row = spot_row(spot) + down, col = spot_col(spot) + across;
    if (is_on(board, row, col))
        spot = MIN(paint_image(board, spot, flips), paint_image(board, spot_at(row, col), flips));
    else if (paint.value || flips)
        return;
    board_set(board, spot, paint_cell(board_get(board, spot), mirrored(board, paint, flips)));
}

void paint_cells(Board *board, Cells cells, Paint paint, Mirror mirror)
{
    FOR_EACH_IMAGE (flips, mirror)
        FOR_EACH_SPOT (spot, cells)
            paint_an_image(board, spot, paint, (Mirror)flips);
}

Cells paint_area(const Board *board, Spot spot)
{
    const Cell sample = board_get(board, spot);
    Cells alike = CELLS_NONE;
    FOR_EACH_SPOT (each, board_frame(board))
        if (cell_equal(board_get(board, each), sample))
            alike |= cells_of(each);
    return cells_flood(cells_of(spot), alike);
}

/* Portals move with their cells. Those that would lead off the board go, as do ropes there. */
static void reframe(Board *board, int rows, int cols, int down, int across)
{
    const Board old = *board;
    *board = board_undealt(rows, cols);
    FOR_EACH_SPOT (spot, board->open) {
        const int row = spot_row(spot), col = spot_col(spot);
        if (!is_on(&old, row - down, col - across))
            continue;
        Cell cell = board_get(&old, spot_at(row - down, col - across));
        const int to_row = spot_row(cell.portal) + down, to_col = spot_col(cell.portal) + across;
        cell.has_portal &= is_on(board, to_row, to_col);
        cell.portal = cell.has_portal ? spot_at(to_row, to_col) : 0;
        cell.rope_right &= col + 1 < cols;
        cell.rope_down &= row + 1 < rows;
        board_set(board, spot, cell);
    }
}

void paint_resize(Board *board, int rows, int cols)
{
    reframe(board, CLAMP(rows, SIDE_MIN, SIDE_MAX), CLAMP(cols, SIDE_MIN, SIDE_MAX), 0, 0);
}

void paint_slide(Board *board, Direction direction)
{
    reframe(board, board->rows, board->cols, direction_down(direction),
            direction_across(direction));
}
