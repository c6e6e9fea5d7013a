#include "bot/shapes.h"

#include <stdlib.h>

#include "base/util.h"

/* A cell's distances in cells from the edges, and in half cells from the middle. */
typedef struct {
    int top, bottom, side, across, down;
} Place;

typedef enum {
    OUTLINE_BOX,
    OUTLINE_DIAMOND,
    OUTLINE_RING,
    OUTLINE_CROSS,
    OUTLINE_HOURGLASS,
    OUTLINE_FUNNEL,
    OUTLINE_DOME,
    OUTLINE_HEART,
    OUTLINE_ARCH,
    OUTLINE_CUP,
    REGION_FLOOR,
    REGION_CORE,
    REGION_RIM,
    REGION_BAND,
    REGION_CHECKS,
    REGION_WINGS,
    REGION_SALTIRE,
    SHAPE_COUNT,
} Shape;

static const char *const outline_names[REGION_FLOOR] = {
    "Box", "Diamond", "Ring", "Cross", "Hourglass", "Funnel", "Dome", "Heart", "Arch", "Cup"};

static bool is_inside(Shape shape, Place at)
{
    const int end = MIN(at.top, at.bottom), corner = at.side + end;
    const bool inside[SHAPE_COUNT] = {
        [OUTLINE_BOX] = corner >= 1,
        [OUTLINE_DIAMOND] = corner >= 3,
        [OUTLINE_RING] = corner >= 1 && (at.across > 1 || at.down > 1),
        [OUTLINE_CROSS] = at.side >= 2 || end >= 2,
        [OUTLINE_HOURGLASS] = at.side >= MIN(end - 1, 2),
        [OUTLINE_FUNNEL] = at.side + at.bottom >= 3,
        [OUTLINE_DOME] = at.side + at.top >= 3,
        [OUTLINE_HEART] = at.side + at.bottom >= 3 && (at.top || (at.side && at.across > 1)),
        [OUTLINE_ARCH] = at.side + at.top >= 2 && (at.bottom >= 2 || at.side < 3),
        [OUTLINE_CUP] = at.side + at.bottom >= 2 && (at.top >= 2 || at.side < 3),
        [REGION_FLOOR] = at.bottom < 3,
        [REGION_CORE] = at.across + at.down <= 5,
        [REGION_RIM] = at.side == 1 || at.bottom == 1,
        [REGION_BAND] = at.bottom == 2 || at.bottom == 3,
        [REGION_CHECKS] = at.bottom < 5 && (at.side + at.bottom) % 2 == 0,
        [REGION_WINGS] = at.side < 2,
        [REGION_SALTIRE] = abs(at.across - at.down) <= 1,
    };
    return inside[shape];
}

static Cells cut(Shape shape, int rows, int cols)
{
    Cells cells = CELLS_NONE;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) {
            const Place at = {row, rows - 1 - row, MIN(col, cols - 1 - col),
                              abs(2 * col + 1 - cols), abs(2 * row + 1 - rows)};
            if (is_inside(shape, at))
                cells |= cells_of(spot_at(row, col));
        }
    return cells;
}

Outline shapes_random_outline(int rows, int cols, Rng *rng)
{
    const Shape shape = rng_below(rng, REGION_FLOOR);
    return (Outline){outline_names[shape], cut(shape, rows, cols)};
}

Cells shapes_random_region(int rows, int cols, Rng *rng)
{
    const Shape shape = REGION_FLOOR + rng_below(rng, SHAPE_COUNT - REGION_FLOOR);
    return cut(shape, rows, cols) & cells_rows(2, rows);
}
