/* The order and the styles in which a frame's changes take the fewest bytes. Curses sends cells in
 * reading order, and a change of style costs as much as twenty of them. So the changes are dealt
 * into a few passes, each to be a refresh, in which like styles follow each other. */
#pragma once

#include <stddef.h>

#include "view/canvas.h"

/* More would save nothing. */
enum { PASS_COUNT = 4 };

/* Cells of one row, up to `end`. */
typedef struct {
    int x, end, y;
} Run;

/* Starts as {0}; its owner frees `items`. */
typedef struct {
    Run *items;
    size_t count, capacity;
    Style pen; /* of its last cell */
} Pass;

/* Makes `shown` look like `wanted`, which has the same size, and lists the cells that it changed.
 * Returns how many of the passes have any. */
int passes_plan(Pass passes[static PASS_COUNT], Canvas *shown, const Canvas *wanted);
