/* Putting things on many cells at once, and counting and peeling the layers of elements. */
#pragma once

#include "board/board.h"

/* Adds `number`, in binary from plane `first` on, to `cells` where those planes have none. */
static inline void board_add_number(Board *board, Plane first, unsigned number, Cells cells)
{
    FOR_EACH_OF (plane, (Planes)number << first)
        board_add(board, plane, cells);
}

/* Takes one from that number in all the `cells` at once, a binary digit at a time. */
static inline void board_count_down(Board *board, Plane first, Cells cells)
{
    for (Plane bit = first; cells_any(cells); bit++) {
        board_put(board, bit, board->plane[bit] ^ cells);
        cells &= board->plane[bit];
    }
}

static inline void board_lay_stack(Board *board, Cells cells, Slot slot, const Cell *what)
{
    const Stack stack = what->stacks[slot];
    const Plane plane = plane_of_element(stack.id);
    const Planes extra = planes_of_extra_layers(slot);
    board->in_slot[slot] |= PLANE(plane);
    if (slot == SLOT_PIECE && what->piece == PIECE_LOOSE)
        board->loose |= PLANE(plane) | (stack.layers > 1 ? extra : 0);
    board_remove(board, board->in_slot[slot] | extra, cells);
    board_add(board, plane, cells);
    board_add_number(board, plane_of_extra_layers(slot), stack.layers - 1U, cells);
    board_find_fixed(board);
}

/* Puts the piece and the elements of `what` on `cells`. Where `what` is a candy, the candies that
 * are there stay, and gain its colour, special and fuse. */
static inline void board_lay(Board *board, Cells cells, const Cell *what)
{
    if (!cells_any(cells))
        return;
    if (what->piece != PIECE_CANDY) {
        board_clear(board, cells);
        board_remove(board, PLANE(PLANE_UNDEALT), cells);
        FOR_EACH_OF (plane, planes_of_piece(what->piece))
            board_add(board, plane, cells);
    }
    if (what->hue)
        board_paint(board, cells, what->hue);
    if (what->special)
        board_add(board, plane_of_special(what->special), cells);
    board_add_number(board, PLANE_FUSE, what->fuse, cells);
    for (Slot slot = 0; slot <= SLOT_LAST; slot++)
        if (what->stacks[slot].layers)
            board_lay_stack(board, cells, slot, what);
}

/* Takes a layer off the element of `plane` in `cells`. Returns where it is gone. */
static inline Cells board_peel(Board *board, Plane plane, Slot slot, Cells cells)
{
    const Cells gone = cells & ~board_any_of(board, planes_of_extra_layers(slot));
    board_count_down(board, plane_of_extra_layers(slot), cells & ~gone);
    board_put(board, plane, board->plane[plane] & ~gone);
    if (slot == SLOT_COVER)
        board->covered &= ~gone;
    else if (slot == SLOT_PIECE)
        board->blocked &= ~gone;
    return gone;
}

/* The layers past the first that a slot has in `cells`, between them. */
static inline unsigned board_extra_layers(const Board *board, Slot slot, Cells cells)
{
    unsigned total = 0;
    FOR_EACH_PLANE (bit, board, planes_of_extra_layers(slot))
        total += cells_count(cells & board->plane[bit]) << (bit - plane_of_extra_layers(slot));
    return total;
}

/* All the layers that those of `planes` that are in a slot have in `cells`. */
static inline unsigned board_layers(const Board *board, Slot slot, Planes planes, Cells cells)
{
    if (!board_uses(board, planes &= board->in_slot[slot]))
        return 0;
    cells &= board_any_of(board, planes);
    return cells_count(cells) + board_extra_layers(board, slot, cells);
}
