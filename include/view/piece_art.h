/* How an element, or a piece that has no colour, is drawn. */
#pragma once

#include "view/brush.h"

enum { FACE_WIDTH = 3 };

/* One thickness of one thing, in a skin's own colours and characters. */
typedef struct {
    wchar_t text[FACE_WIDTH]; /* a piece's face, the two sides of a cover, or a floor's stipple */
    Color ink, paper;         /* of that text; a floor has only paper */
    Color gloss_sides, gloss_middle; /* COLOR_OF_PIECE lets what is covered show */
    Color color;                     /* that stands for it in crumbs and mosaics */
    wchar_t band;                    /* a cover may lie across its sprite as a row of these */
    bool is_themed;                  /* the theme chooses its colours; else its figure has them */
    Figure figure;                   /* its sprites and its outline */
} PieceArt;

enum { COLOR_OF_PIECE = COLOR_BENEATH - 1 };

PieceArt art_of_stack(Brush brush, Stack stack);

/* That of the piece in a cell, which is filled and holds no candy. */
PieceArt art_in(Brush brush, Cell cell);

/* What is said of a cell that has a cover or a floor with a phrase of its own, "in ice";
 * or NULL. */
const char *art_state(const Element *element);
