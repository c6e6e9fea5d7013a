#include "editor/paint.h"

#include "base/util.h"
#include "board/footprint.h"

const char *const mirror_names[MIRROR_COUNT] = {NULL, "across", "down", "both ways"};

/* One cell */

const Element *paint_element(const Elements *elements, Paint paint)
{
    return paint.kind >= PAINT_ELEMENT
               ? element_of(elements, (ElementId)(paint.kind - PAINT_ELEMENT))
               : NULL;
}

static bool is_large(const Element *element)
{
    return element && element_area(element) > 1;
}

static bool is_floor(const Elements *elements, Paint paint)
{
    static const bool floors[PAINT_ELEMENT] = {
        [PAINT_SOURCE] = true,    [PAINT_EXIT] = true, [PAINT_ROPE_RIGHT] = true,
        [PAINT_ROPE_DOWN] = true, [PAINT_BELT] = true, [PAINT_PORTAL] = true};
    const Element *element = paint_element(elements, paint);
    return element ? element->slot >= SLOT_FLOOR : floors[paint.kind];
}

static bool can_take(const Elements *elements, Cell cell, Paint paint)
{
    const Element *element = paint_element(elements, paint);
    if (is_floor(elements, paint))
        return cell.piece != PIECE_HOLE;
    if (element && element->slot == SLOT_COVER)
        return cell_is_filled(cell) && !is_large(element_in(elements, cell, SLOT_PIECE));
    return cell.piece == PIECE_CANDY;
}

/* Makes the cell one that can take the paint. */
static Cell primed(const Elements *elements, Cell cell, Paint paint)
{
    const bool takes_away = paint.kind != PAINT_HUE && !paint.value;
    return paint.kind == PAINT_PIECE || takes_away || can_take(elements, cell, paint)
               ? cell
               : cell_with_piece(cell, PIECE_CANDY);
}

static Cell without_slot(Cell cell, Slot slot)
{
    cell.stacks[slot] = (Stack){0};
    return slot == SLOT_PIECE ? cell_with_piece(cell, PIECE_CANDY) : cell;
}

static Cell with_element(const Elements *elements, Cell cell, Paint paint)
{
    const Element *element = paint_element(elements, paint);
    const bool has_it = element_in(elements, cell, element->slot) == element;
    if (!paint.value)
        return has_it ? without_slot(cell, element->slot) : cell;
    if (has_it) {
        cell.stacks[element->slot].layers = (uint8_t)paint.value;
        return cell;
    }
    cell.has_belt &= !is_large(element);
    return cell_with(elements, primed(elements, cell, paint),
                     (ElementId)(paint.kind - PAINT_ELEMENT), paint.value);
}

Cell paint_cell(const Elements *elements, Cell cell, Paint paint)
{
    const uint8_t value = (uint8_t)paint.value;
    if (paint_element(elements, paint))
        return with_element(elements, cell, paint);
    cell = primed(elements, cell, paint);
    switch (paint.kind) {
    case PAINT_HUE:
        cell.hue = value;
        break;
    case PAINT_PIECE:
        return cell_with_piece(cell, value ? (Piece)(value - 1) : PIECE_CANDY);
    case PAINT_WALL:
        return value ? (Cell){.is_wall = true} : cell.is_wall ? CELL_CANDY : cell;
    case PAINT_SOURCE:
        cell.source = value;
        break;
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
    default:
        return CELL_CANDY;
    }
    return cell;
}

Cell paint_sample(const Elements *elements, Paint paint)
{
    const Cell candy = {.piece = PIECE_CANDY, .hue = HUE_BLUE};
    return paint_cell(elements, is_floor(elements, paint) ? CELL_EMPTY : candy, paint);
}

Paint paint_toggled(const Elements *elements, Cell cell, Paint paint)
{
    return cell_equal(cell, paint_cell(elements, cell, paint)) ? (Paint){.kind = paint.kind}
                                                               : paint;
}

/* Things of many cells */

/* Takes away, whole, those in a slot that have a cell in `cells`. */
static void remove_large(Board *board, const Elements *elements, Slot slot, Cells cells)
{
    FOR_EACH_PLANE (plane, board, PLANES_ELEMENT) {
        const Element *element = element_of(elements, element_of_plane(plane));
        if (element->slot == slot && is_large(element))
            FOR_EACH_SPOT (spot, footprint_touching(element, board->plane[plane], cells))
                board_set(board, spot, without_slot(board_get(board, spot), slot));
    }
}

/* A thing that loses this cell, or would lie on a belt, loses all its cells. */
static void paint_spot(Board *board, const Elements *elements, Spot spot, Paint paint)
{
    const Cell was = board_get(board, spot), now = paint_cell(elements, was, paint);
    for (Slot slot = 0; slot <= SLOT_LAST; slot++) {
        const Element *element = element_in(elements, was, slot);
        if (is_large(element) && (element_in(elements, now, slot) != element || now.has_belt))
            remove_large(board, elements, slot, cells_of(spot));
    }
    board_set(board, spot, paint_cell(elements, board_get(board, spot), paint));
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
static void paint_an_image(Board *board, const Elements *elements, Spot spot, Paint paint,
                           Mirror flips)
{
    const int down = paint.kind == PAINT_ROPE_DOWN, across = paint.kind == PAINT_ROPE_RIGHT;
    const int row = spot_row(spot) + down, col = spot_col(spot) + across;
    if (is_on(board, row, col))
        spot = MIN(paint_image(board, spot, flips), paint_image(board, spot_at(row, col), flips));
    else if (paint.value || flips)
        return;
    paint_spot(board, elements, spot, mirrored(board, paint, flips));
}

/* Those of a large thing at `spot`: of the one that is there, or else of a new one. */
static Cells cells_for(const Board *board, const Element *element, Cells all, Spot spot)
{
    if (cells_has(all, spot))
        return footprint_touching(element, all, cells_of(spot));
    if (element->rows > board->rows || element->cols > board->cols)
        return CELLS_NONE;
    return footprint_at(element, spot_at(MIN(spot_row(spot), board->rows - element->rows),
                                         MIN(spot_col(spot), board->cols - element->cols)));
}

static void paint_large(Board *board, const Elements *elements, Cells area, Paint paint,
                        Mirror flips)
{
    const Element *element = paint_element(elements, paint);
    const Cells *all = &board->plane[plane_of_element((ElementId)(paint.kind - PAINT_ELEMENT))];
    FOR_EACH_SPOT (spot, area) {
        const Cells own = cells_for(board, element, *all, spot);
        if (cells_count(area) > 1 && cells_any(own & ~area))
            continue;
        Cells image = CELLS_NONE;
        FOR_EACH_SPOT (each, own)
            image |= cells_of(paint_image(board, each, flips));
        const Cells met = footprint_touching(element, *all, image);
        if (!cells_any(met) || !cells_any(met ^ image))
            FOR_EACH_SPOT (each, image)
                paint_spot(board, elements, each, paint);
    }
}

void paint_cells(Board *board, const Elements *elements, Cells cells, Paint paint, Mirror mirror)
{
    /* A large thing may overlap its image, and is then the one to get the place. */
    const bool is_whole = paint.value && is_large(paint_element(elements, paint));
    if (is_whole)
        paint_large(board, elements, cells, paint, MIRROR_OFF);
    FOR_EACH_IMAGE (flips, mirror) {
        if (is_whole)
            paint_large(board, elements, cells, paint, (Mirror)flips);
        else
            FOR_EACH_SPOT (spot, cells)
                paint_an_image(board, elements, spot, paint, (Mirror)flips);
    }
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
static void reframe(Board *board, const Elements *elements, int rows, int cols, int down,
                    int across)
{
    FOR_EACH_SPOT (spot, board->open) {
        const int row = spot_row(spot) + down, col = spot_col(spot) + across;
        for (Slot slot = 0; slot <= SLOT_LAST; slot++)
            if (row < 0 || row >= rows || col < 0 || col >= cols)
                remove_large(board, elements, slot, cells_of(spot));
    }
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

void paint_resize(Board *board, const Elements *elements, int rows, int cols)
{
    reframe(board, elements, CLAMP(rows, SIDE_MIN, SIDE_MAX), CLAMP(cols, SIDE_MIN, SIDE_MAX), 0,
            0);
}

void paint_slide(Board *board, const Elements *elements, Direction direction)
{
    reframe(board, elements, board->rows, board->cols, direction_down(direction),
            direction_across(direction));
}
