/* How the pieces that have no colour, and the elements, are drawn. No theme changes that, though it
 * chooses their colours. */
#pragma once

#include "board/element.h"
#include "format/theme.h"
#include "view/stencils.h"

/* In place of a TintName: the colour of the candy beneath. */
enum { TINT_CANDY = TINT_COUNT };

/* One thickness of a thing. */
typedef struct {
    /* In Unicode and in ASCII: a piece's face, the two sides of a cover, or a floor's stipple. */
    const wchar_t *text[2];
    uint8_t ink, paper, gloss_sides, gloss_middle; /* each a TintName; a floor has only paper */
    Stencil stencil;                               /* a piece has one, that of its first layer */
} LayerArt;

typedef struct {
    const char *name;
    LayerArt layers[3]; /* from one layer up; the last that is given serves for all thicker ones */
    TintName color;     /* that stands for it in crumbs and mosaics */
    const char *outline[ART_ROWS]; /* round a large face, where there are no pixels */
    wchar_t band;                  /* a cover may lie across its sprite as a row of these */
    const char *state;             /* of what it covers or lies under: "in ice" */
} PieceArt;

const PieceArt *art_of_element(ElementId id);

/* That of the piece in a cell, which is filled and holds no candy. */
const PieceArt *art_in(Cell cell);

const LayerArt *art_layer(const PieceArt *art, int layers);

static inline const LayerArt *art_of_stack(Stack stack)
{
    return art_layer(art_of_element(stack.id), stack.layers);
}
