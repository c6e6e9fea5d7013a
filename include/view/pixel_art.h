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

typedef struct {
    const char *medium, *large;
} PixelArt;

static inline const char *pixel_art_letters(PixelArt picture, int side)
{
    return side == LARGE_SIDE ? picture.large : picture.medium;
}

/* These go over a candy. A fish and a wrapped candy also take the place of its shape. */
extern const PixelArt special_overlays[SPECIAL_COUNT];
extern const PixelArt fuse_overlay;
