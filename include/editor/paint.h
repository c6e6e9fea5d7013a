/* Painting a level's board. Every cell stays one that a file can hold. */
#pragma once

#include "board/board.h"
#include "board/element.h"

/* The symmetry that painting keeps, and also the flips that lead from a place to an image of it. */
typedef enum { MIRROR_OFF, MIRROR_ACROSS, MIRROR_DOWN, MIRROR_BOTH } Mirror;
enum { MIRROR_COUNT = MIRROR_BOTH + 1 };
extern const char *const mirror_names[MIRROR_COUNT];

/* Runs its body for the flips of each image, the place itself (MIRROR_OFF) last. */
#define FOR_EACH_IMAGE(flips, mirror)                                                              \
    for (int flips = MIRROR_BOTH; (flips) >= 0; (flips)--) /* NOLINT(*-parentheses) */             \
        if (((flips) & ~(int)(mirror)) == 0)

/* What a paint changes in a cell, and what its value is. A value of 0 takes that away. */
typedef enum {
    PAINT_HUE,     /* a Hue */
    PAINT_PIECE,   /* 1 more than a Piece */
    PAINT_WALL,    /* 1 */
    PAINT_SOURCE,  /* as a Cell has it */
    PAINT_SPECIAL, /* a Special */
    PAINT_FUSE,    /* its length */
    PAINT_EXIT,    /* 1, as for the ropes */
    PAINT_ROPE_RIGHT,
    PAINT_ROPE_DOWN,
    PAINT_BELT,    /* 1 more than a Direction */
    PAINT_PORTAL,  /* 1 more than the Spot that it leads to */
    PAINT_ALL,     /* only 0, which leaves a random candy */
    PAINT_ELEMENT, /* its layers; one kind for each ElementId from here on */
} PaintKind;

typedef struct {
    PaintKind kind;
    int value;
} Paint;

static inline Paint paint_of_element(ElementId id, int layers)
{
    return (Paint){(PaintKind)(PAINT_ELEMENT + id), layers};
}

/* The element that it paints, or NULL. Here and below `elements` are the level's own. */
const Element *paint_element(const Elements *elements, Paint paint);

/* A cell that shows the paint well. */
Cell paint_sample(const Elements *elements, Paint paint);

/* Whatever cannot share the cell with the paint gives way to it. */
Cell paint_cell(const Elements *elements, Cell cell, Paint paint);

/* The paint, or if the cell has it already, the one that takes it away. */
Paint paint_toggled(const Elements *elements, Cell cell, Paint paint);

/* Paints the cells and their images, in which belts, ropes and portals are mirrored too.
 * A thing of many cells comes and goes whole. Painted on one cell it starts there, or as near as it
 * fits; painted on more it fills them as far as it can. It never pushes out one of its own kind. */
void paint_cells(Board *board, const Elements *elements, Cells cells, Paint paint, Mirror mirror);

/* The cells that are joined to `spot` and just like it. */
Cells paint_area(const Board *board, Spot spot);

/* Where `flips` take a cell. */
Spot paint_image(const Board *board, Spot spot, Mirror flips);

/* Each keeps what stays wholly on the board, and adds random candies. A size is clamped. */
void paint_resize(Board *board, const Elements *elements, int rows, int cols);
void paint_slide(Board *board, const Elements *elements, Direction direction);
