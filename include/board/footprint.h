/* The cells that one of an element takes. A plane does not say where one of many cells ends and the
 * next begins, but cutting it in reading order always gives the same rectangles. */
#pragma once

#include "base/util.h"
#include "board/board.h"
#include "board/element.h"

/* That of the one whose top left cell is `corner`, and all within `margin` cells of it. */
static inline Cells footprint_around(const Element *element, Spot corner, int margin)
{
    const int row = spot_row(corner), col = spot_col(corner);
    return cells_rows(row - margin, MIN(row + element->rows + margin, SIDE_MAX) - 1) &
           cells_columns(col - margin, col + element->cols + margin - 1);
}

static inline Cells footprint_at(const Element *element, Spot corner)
{
    return footprint_around(element, corner, 0);
}

/* The top left cell of each one in `cells`, which holds only whole ones. */
static inline Cells footprint_corners(const Element *element, Cells cells)
{
    if (element_area(element) == 1)
        return cells;
    Cells corners = CELLS_NONE;
    while (cells_any(cells)) {
        const Spot corner = cells_first(cells);
        corners |= cells_of(corner);
        cells &= ~footprint_at(element, corner);
    }
    return corners;
}

/* All the cells of each one in `all` that has a cell in `touched`. */
static inline Cells footprint_touching(const Element *element, Cells all, Cells touched)
{
    touched &= all;
    if (element_area(element) > 1 && cells_any(touched))
        FOR_EACH_SPOT (corner, footprint_corners(element, all))
            if (cells_any(footprint_at(element, corner) & touched))
                touched |= footprint_at(element, corner);
    return touched;
}

/* The top left cells from which one would lie wholly within `room`. */
static inline Cells footprint_fits(const Element *element, Cells room)
{
    for (int col = 1; col < element->cols; col++)
        room &= cells_left(room);
    for (int row = 1; row < element->rows; row++)
        room &= cells_up(room);
    return room;
}

/* Takes places for `count` of them out of `room` at random, or for as many as will go. */
static inline Cells footprint_draw(const Element *element, Cells *room, int count, Rng *rng)
{
    const Cells before = *room;
    for (; count > 0 && cells_any(footprint_fits(element, *room)); count--)
        *room &= ~footprint_at(element, cells_random(footprint_fits(element, *room), rng));
    return before & ~*room;
}
