/* Falling, one step at a time: a step closes a gap in every column at once. */
#pragma once

#include "base/util.h"
#include "board/board.h"

/* The pieces in `space` that have only more of it, and gaps, between them and one of its `empty`
 * cells below. The sum's carry runs up through them all. Each step of a fall waits on the last, so
 * this is as few operations deep as can be. */
static inline Cells gravity_falling(const Board *board, Cells space, Cells empty)
{
    return (space & ~empty) & ~((space | board_gaps(board)) + empty);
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
    *plane = drift ? (*plane & ~moving) | gravity_shifted(*plane & moving, drift)
                   : cells_lowered(*plane, moving);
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
    Cells last_roll[HUE_COUNT]; /* for each colour, the highest that gives it or an earlier one */
} HueOdds;

/* Puts a candy of a random colour into each of `cells`: empty ones, at most one in a column. */
static ALWAYS_INLINE void gravity_feed(Board *board, Cells cells, const HueOdds *odds, Rng *rng)
{
    const Cells rolls = cells_roll(odds->total, rng);
    /* A sign for each colour that the roll is past. Counting up, bit 0 of a colour turns over at
     * every one of those, bit 1 at every second and bit 2 at the fourth. */
    const Cells *last = odds->last_roll;
    const Cells third = last[3] - rolls;
    const Cells odd = (last[1] - rolls) ^ third ^ (last[5] - rolls);
    const Cells even = (last[2] - rolls) ^ (last[4] - rolls) ^ (last[6] - rolls);
    board->hue[0] |= cells & ~cells_negative(odd ^ even);
    board->hue[1] |= cells & cells_negative(odd);
    board->hue[2] |= cells & cells_negative(third);
}

/* Gives any number of `cells` a random colour. */
static inline void gravity_fill(Board *board, Cells cells, const HueOdds *odds, Rng *rng)
{
    board_paint(board, cells, HUE_NONE);
    for (; cells_any(cells); cells &= ~cells_lowest(cells))
        gravity_feed(board, cells_lowest(cells), odds, rng);
}
