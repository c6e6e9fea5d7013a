/* What a game of blitz knows beyond its board. The board has each gem in the cell where it will
 * land; a column's falling gems all started from rest at one moment, and so keep their spacing. */
#pragma once

#include "board/cells.h"

/* Heights are measured in this many steps to a cell. */
enum { HEIGHT_STEPS = 8 };

typedef struct {
    Cells falling;
    Cells heads;                   /* a cell for each move: follows from the board and `falling` */
    uint32_t fall_start[SIDE_MAX]; /* the clock when each column began its fall, else 0 */
    uint8_t height[SPOT_COUNT];    /* how far above its cell each falling gem was then, else 0 */
    uint32_t streak;               /* good taps in a row */
    uint32_t last_tap;             /* the clock at the latest of them */
} BlitzState;
