/* The 256 colours of a terminal: 16 that vary, a cube of 6 steps each way, and a ramp of greys. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { CUBE_FIRST = 16, CUBE_STEPS = 6, GREY_FIRST = 232, GREY_STEPS = 24 };
enum { PALETTE_LAST = GREY_FIRST + GREY_STEPS - 1 };

/* The colour nearest to 0xrrggbb, of those that do not vary. */
int16_t palette_nearest(long rgb);

/* The one of the eight basic colours that a colour most resembles. */
int16_t palette_basic(int color);

/* Black and white are too. */
bool palette_is_grey(int color);

/* A colour made lighter by some steps, or darker by a negative number of them. */
int16_t palette_lighter(int color, int steps);

/* The colour that lies `percent` of the way from one to another. */
int16_t palette_mix(int from, int to, int percent);

/* How well one colour reads on another, as WCAG reckons it: from 1 to 21. */
#define CONTRAST_AMPLE 7.0
double palette_contrast(int a, int b);

/* The square of the distance between two colours, whose channels each run to 255. */
int palette_distance(int a, int b);
