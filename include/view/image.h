/* An author's Image on the screen. */
#pragma once

#include "board/image.h"
#include "view/brush.h"

/* Its width and height in pixels; 0 if it has none. */
Size image_pixels(const Image *image);

/* A pixel's place in the palette. The pixel must be within image_pixels. */
enum { IMAGE_CLEAR = -1 };
int image_ink(const Image *image, int x, int y);

/* Draws each pixel as a square of side `scale`. Needs skin_has_pixels. */
void image_paint(Brush brush, Pixel at, const Image *image, int scale);

/* The cells that it takes, in pixels or else in text. */
Size image_size(const Image *image, bool in_pixels);

/* In text it is its art or, if it has none, its pixels in shades of ASCII. */
char image_character(const Image *image, int x, int row);
void image_write(Canvas *canvas, Point at, const Image *image, Style style);
