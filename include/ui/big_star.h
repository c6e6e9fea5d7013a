/* One of the large stars of a game's result. */
#pragma once

#include "ui/app.h"

typedef enum { STAR_UNLIT, STAR_BURSTING, STAR_LIT } StarState;
enum { STAR_WIDTH = 9, STAR_ROWS = 5 };
void big_star_draw(App *app, Point at, StarState state);
