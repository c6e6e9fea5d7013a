/* One frame of a swap animation: the board, with some of its pieces moving or lit. */
#pragma once

#include "view/grid.h"
#include "view/swap/timeline.h"

typedef struct {
    Brush brush;
    Grid grid;
    Highlights highlights;
} Frame;

/* motion.c: the pieces. */

/* The board at `time`, which is within the shot. */
void frame_draw_shot(const Frame *frame, const Shot *shot, int time);

/* The pieces in two cells, each a `share` of the way to the other's place. */
void frame_draw_leaning(const Frame *frame, const Board *board, Spot a, Spot b, double share);

/* The colour of the element that a shot brings to a cell or takes from it, or else of its piece. */
Color frame_change_color(const Frame *frame, const Shot *shot, Spot spot);

/* The board dropping into place. */
void frame_draw_entrance(const Frame *frame, const Board *board, double progress);

/* blasts.c: what a special does. */

/* The cells that a shot's blasts have reached by `time`. */
Cells blasts_reached(const Shot *shot, int time);
void frame_draw_blasts(const Frame *frame, const Shot *shot, int time);

/* flourish.c: what lies over the board, and may outlast its shot by up to FLOURISH_TIME. */

enum { FLOURISH_TIME = 650 };
void frame_draw_flourishes(const Frame *frame, Timeline timeline, int time);
