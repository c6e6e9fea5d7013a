/* Falling, one step at a time: a step closes a gap in every column at once. */
#pragma once

#include "base/util.h"
#include "board/board.h"

/* Those of the `loose` pieces that have only loose pieces and gaps between them and an `empty`
 * cell below. */
static inline Cells gravity_falling(const Board *board, Cells loose, Cells empty)
{
    return cells_rise(empty, loose | board_gaps(board)) & loose;
}

/* One row down, and one column left if `drift` is negative or right if it is positive. */
static inline Cells gravity_shifted(Cells cells, int drift)
{
    return cells_down(drift < 0 ? cells_left(cells) : drift > 0 ? cells_right(cells) : cells);
}

/* The cells that gravity_shifted takes to `cells`. */
static inline Cells gravity_unshifted(Cells cells, int drift)
{
    return cells_up(drift < 0 ? cells_right(cells) : drift > 0 ? cells_left(cells) : cells);
}

static inline void gravity_shift_plane(Cells *plane, Cells moving, int drift)
{
    *plane = (*plane & ~moving) | gravity_shifted(*plane & moving, drift);
}

/* Moves the pieces in `moving` as gravity_shifted says. */
static ALWAYS_INLINE void gravity_shift(Board *board, Cells moving, int drift)
{
    gravity_shift_plane(&board->hue[0], moving, drift);
    gravity_shift_plane(&board->hue[1], moving, drift);
    gravity_shift_plane(&board->hue[2], moving, drift);
    FOR_EACH_PLANE (plane, board, board_travelling(board))
        gravity_shift_plane(&board->plane[plane], moving, drift);
}

/* Takes each `falling` piece to the next cell below it, across holes. Returns where they are. */
static ALWAYS_INLINE Cells gravity_drop(Board *board, Cells falling)
{
    Cells landed = CELLS_NONE;
    do {
        gravity_shift(board, falling, 0);
        landed |= cells_down(falling) & board->open;
        falling = cells_down(falling) & ~board->open;
    } while (cells_any(falling));
    return landed;
}

/* Moves `spot` to the next cell below it, across holes; returns false if there is none. */
static inline bool gravity_below(const Board *board, Spot *spot)
{
    for (Spot below = *spot; spot_step(&below, DIRECTION_DOWN);)
        if (cells_has(board->open, below)) {
            *spot = below;
            return true;
        }
    return false;
}

/* How likely each colour is. */
typedef struct {
    uint16_t total;
    bool is_weighted;           /* else the first `total` colours are equally likely */
    Cells last_roll[HUE_COUNT]; /* for each colour, the highest that gives it or an earlier one */
} HueOdds;

/* Puts a candy of a random colour into each of `cells`: empty ones, at most one in a column. */
static ALWAYS_INLINE void gravity_feed(Board *board, Cells cells, const HueOdds *odds, Rng *rng)
{
    const Cells rolls = cells_roll(odds->total, rng);
    Cells hues = rolls + 1;
    if (odds->is_weighted) {
        hues = cells_spread(HUE_RED);
#pragma GCC unroll 6
        for (Hue hue = HUE_RED; hue < HUE_WHITE; hue++)
            hues += cells_rolled_over(rolls, odds->last_roll[hue]);
    }
    cells_spell(board->hue, cells, hues);
}

/* Gives any number of `cells` a random colour. */
static inline void gravity_fill(Board *board, Cells cells, const HueOdds *odds, Rng *rng)
{
    board_paint(board, cells, HUE_NONE);
    for (; cells_any(cells); cells &= ~cells_lowest(cells))
        gravity_feed(board, cells_lowest(cells), odds, rng);
}
