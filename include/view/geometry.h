/* Places on the screen, in character cells from the top left. */
#pragma once

#include <stdbool.h>

#include "base/util.h"

typedef struct {
    int x, y;
} Point;

typedef struct {
    int width, height;
} Size;

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool size_fits(Size inner, Size outer)
{
    return inner.width <= outer.width && inner.height <= outer.height;
}

static inline bool rect_has(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline Rect rect_centred(Rect outer, Size size)
{
    return (Rect){outer.x + (outer.width - size.width) / 2,
                  outer.y + (outer.height - size.height) / 2, size.width, size.height};
}

/* Takes rows off the top. If there are too few, the height that is left says by how many. */
static inline Rect rect_take_rows(Rect *rect, int count)
{
    const Rect taken = {rect->x, rect->y, rect->width, count};
    rect->y += count;
    rect->height -= count;
    return taken;
}

static inline Rect rect_overlap(Rect a, Rect b)
{
    const int left = MAX(a.x, b.x), right = MIN(a.x + a.width, b.x + b.width);
    const int top = MAX(a.y, b.y), bottom = MIN(a.y + a.height, b.y + b.height);
    return (Rect){left, top, MAX(right - left, 0), MAX(bottom - top, 0)};
}
