/* Small things that the play screen and the menus both show. */
#pragma once

#include "view/skin.h"

/* "12,480" */
typedef struct {
    char text[32];
} Numeral;
Numeral widget_numeral(int64_t number);

/* "1:05" */
Numeral widget_clock(int seconds);

/* Three stars, of which `earned` are lit. Returns the column after them. */
int widget_stars(Canvas *canvas, const Skin *skin, Point at, int earned);

/* A bar along the first row of `rect`, filled as far as `part` is of `whole`. */
void widget_bar(Canvas *canvas, const Skin *skin, Rect rect, StyleName style, int64_t part,
                int64_t whole);

/* Digits and colons in pixels, each digit four columns wide. Needs skin_has_pixels. */
enum { BIG_DIGIT_ROWS = 3 };
void widget_big_digits(Canvas *canvas, const Skin *skin, Point at, int scale, StyleName style,
                       const char *text);
