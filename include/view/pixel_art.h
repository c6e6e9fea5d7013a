/* The pictures that no theme changes, though it chooses their colours.
 *
 * A picture is its rows, one after another, with a letter for each pixel:
 *   .      nothing                  # + -  the candy's colour, light and dark
 *   W k    shine, ink               S      a stripe; s only where it crosses the candy
 *   i I    ice, dark ice            u      dark ice, only where it misses the candy
 *   c C    chain                    v      the candy's dark, likewise
 *   f F    frosting
 *   h H    chocolate                a      cake
 *   d x    dynamite, fire           1 - 7  each Hue */
#pragma once

#include "board/cell.h"
#include "board/figure.h"
#include "view/geometry.h"

typedef struct {
    const char *compact, *medium, *large;
} PixelArt;

static inline const char *pixel_art_letters(PixelArt picture, int side)
{
    return side == LARGE_SIDE    ? picture.large
           : side == MEDIUM_SIDE ? picture.medium
                                 : picture.compact;
}

/* The side of the sprite that is drawn, stretched if need be, in a room of so many pixels. */
static inline int pixel_art_side(int room)
{
    return room >= LARGE_SIDE ? LARGE_SIDE : room == COMPACT_SIDE ? COMPACT_SIDE : MEDIUM_SIDE;
}

/* A square picture whose rows are `stride` letters apart. */
typedef struct {
    const char *letters;
    int side, stride;
} LetterSquare;

/* '.' outside the picture. */
char pixel_art_letter(LetterSquare picture, Point at);

/* Which of a picture's pixels shows at a place, when it is stretched to `size`. Its slopes stay
 * smooth, where plain stretching would make stairs of them. */
Point pixel_art_source(LetterSquare picture, Size size, Point at);

/* These go over a candy. A fish and a wrapped candy also take the place of its shape. */
extern const PixelArt special_overlays[SPECIAL_COUNT];
extern const PixelArt fuse_overlay;
