/* A piece as three characters: its glyph between the marks of its special, cover or fuse. */
#pragma once

#include "view/piece_art.h"

typedef struct {
    wchar_t text[FACE_WIDTH];
    Color ink[FACE_WIDTH], paper[FACE_WIDTH]; /* on a chip */
    Color gloss[FACE_WIDTH];                  /* the chip's top edge */
    Color color;                              /* of the whole, where it has no chip */
    bool is_plain;                            /* a glyph and no more */
    bool is_special;                          /* it can go off, so it must stand out */
} Face;

/* The cell must hold a piece. */
Face face_of(Brush brush, Cell cell, Pose pose);

/* Whether a tiny tile has room for a sign on each side of its glyph. */
bool face_leaves_sides(Brush brush, Cell cell);

/* The character that a cell's cover is drawn in, or 0. */
wchar_t face_cover_mark(Brush brush, Cell cell);

enum { FUSE_SHORT = 3 };

/* The colour of a fuse's number plate, which warns as it runs short. */
Color face_fuse_color(const Skin *skin, Cell cell);

/* The one colour that stands for what a cell holds, as in its crumbs or a mosaic. */
Color face_color(Brush brush, Cell cell);

/* The same, or that of its cover if it has one. */
Color face_top_color(Brush brush, Cell cell);
