/* Painting a level's board. Every cell stays one that a file can hold. */
#pragma once

#include "board/board.h"
#include "board/element.h"
#include "editor/mirror.h"

/* What a paint changes in a cell, and what its value is. A value of 0 takes that away. */
typedef enum {
    COAT_HUE,     /* a Hue */
    COAT_PIECE,   /* 1 more than a Piece */
    COAT_SPECIAL, /* a Special */
    COAT_FUSE,    /* its length */
    COAT_EXIT,    /* 1, as for the ropes */
    COAT_ROPE_RIGHT,
    COAT_ROPE_DOWN,
    COAT_BELT,    /* 1 more than a Direction */
    COAT_PORTAL,  /* 1 more than the Spot that it leads to */
    COAT_ALL,     /* only 0, which leaves a random candy */
    COAT_ELEMENT, /* its layers; one coat for each ElementId from here on */
} Coat;

typedef struct {
    Coat coat;
    int value;
} Paint;

/* Whether the paint goes under whatever piece is there. */
bool paint_is_floor(Paint paint);

/* Whatever cannot share the cell with the paint gives way to it. */
Cell paint_cell(Cell cell, Paint paint);

/* The paint, or if the cell has it already, the one that takes it away. */
Paint paint_toggled(Cell cell, Paint paint);

/* Paints the cells and their images, in which belts, ropes and portals are mirrored too. */
void paint_cells(Board *board, Cells cells, Paint paint, Mirror mirror);

/* The cells that are joined to `spot` and just like it. */
Cells paint_area(const Board *board, Spot spot);

/* Where `flips` take a cell. */
Spot paint_image(const Board *board, Spot spot, Mirror flips);

/* Each keeps what stays on the board, and fills up with random candies. A size is clamped. */
void paint_resize(Board *board, int rows, int cols);
void paint_slide(Board *board, Direction direction);
