/* One of the large stars of a game's result. */
#pragma once

#include "ui/app.h"

typedef enum { STAR_UNLIT, STAR_BURSTING, STAR_LIT } StarState;
enum { STAR_WIDTH = 9, STAR_ROWS = 5 };

/* Where one of the three goes, in the middle of `rect`. Only with pixels may `scale` be above 1. */
Rect big_star_place(Rect rect, int star, int scale);

void big_star_draw(App *app, Rect place, StarState state);
