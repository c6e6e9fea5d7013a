/* How a theme draws a candy, and how an author draws an element. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* One colour, as each kind of terminal shows it. -1 is the terminal's own. */
typedef struct {
    int16_t rich;  /* of 256 */
    int16_t basic; /* of 8 */
} Tint;

/* {0} stands for a colour that its author left out. */
static inline bool tint_is_given(Tint tint)
{
    return tint.rich || tint.basic;
}

enum { COMPACT_SIDE = 4, MEDIUM_SIDE = 5, LARGE_SIDE = 7, ART_ROWS = 3, ART_COLS = 5 };

/* A sprite's pixels: '.' for none, and these for its colour, light, dark and stripe. */
#define SHADE_LETTERS "#+-*"

typedef struct {
    char name[32];        /* safe to show */
    char plural[32];      /* likewise, or "" */
    wchar_t glyph, ascii; /* one column wide */
    Tint color, light, dark, stripe;
    char compact[COMPACT_SIDE][COMPACT_SIDE + 1];
    char medium[MEDIUM_SIDE][MEDIUM_SIDE + 1];
    char large[LARGE_SIDE][LARGE_SIDE + 1];
    char art[ART_ROWS][ART_COLS + 1]; /* an ASCII outline, for where there are no pixels */
} Figure;

/* Makes each sprite that is missing from the nearest that is not. It needs at least one. */
void figure_fill_sprites(Figure *figure);
