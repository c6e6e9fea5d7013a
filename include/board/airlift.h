/* Moving pieces between cells that are not neighbours. They are all lifted before any lands, so
 * that one may land where another was, and other pieces may move in between. */
#pragma once

#include "board/board.h"

typedef struct {
    Planes planes;
    Cells landings;
    Cells hue[HUE_BITS], plane[PLANE_COUNT]; /* as once landed; only those in `planes` */
} Airlift;

/* Returns what a plane has in `cells`, moved to where they lead, and takes it out of the plane. */
static inline Cells airlift_plane(Cells *plane, Cells cells, const Spot leads_to[SPOT_COUNT])
{
    Cells moved = CELLS_NONE;
    FOR_EACH_SPOT (spot, *plane & cells)
        moved |= cells_of(leads_to[spot]);
    *plane &= ~cells;
    return moved;
}

/* Lifts the colours of `cells`, and what they hold of `planes`. Until it lands, the board's `used`
 * may name planes that are empty. */
static inline void airlift_take(Airlift *airlift, Board *board, Cells cells, Planes planes,
                                const Spot leads_to[SPOT_COUNT])
{
    Cells all = cells;
    airlift->planes = planes;
    airlift->landings = airlift_plane(&all, cells, leads_to);
    for (int bit = 0; bit < HUE_BITS; bit++)
        airlift->hue[bit] = airlift_plane(&board->hue[bit], cells, leads_to);
    FOR_EACH_PLANE (plane, board, planes)
        airlift->plane[plane] = airlift_plane(&board->plane[plane], cells, leads_to);
}

static inline void airlift_land(const Airlift *airlift, Board *board)
{
    for (int bit = 0; bit < HUE_BITS; bit++)
        board->hue[bit] |= airlift->hue[bit];
    FOR_EACH_PLANE (plane, board, airlift->planes)
        board->plane[plane] |= airlift->plane[plane];
}
