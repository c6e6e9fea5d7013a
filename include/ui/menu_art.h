/* The pictures that only the menus show. */
#pragma once

#include "ui/app.h"
#include "view/tile.h"

/* The game's name in candy letters, as large as fits at the top of `rect`. Returns its rows. */
int menu_art_logo(App *app, Rect rect);

typedef enum { STAR_UNLIT, STAR_BURSTING, STAR_LIT } StarState;
enum { STAR_WIDTH = 9, STAR_ROWS = 5 };
void menu_art_star(App *app, Point at, StarState state);

/* Pieces that drop into their places when a screen opens. */
typedef struct {
    Brush brush;
    int64_t elapsed; /* milliseconds */
} FallingPieces;

/* Draws a piece on its way to `home`. Those with a later `turn`, from 0 to 9, start later. */
void menu_art_drop(FallingPieces falling, Pixel home, int turn, Cell cell);

/* A heap in each lower corner of `rect`, sloping down towards a `gap` between them. */
void menu_art_heaps(FallingPieces falling, Rect rect, int gap);
void menu_art_candy_row(FallingPieces falling, Rect rect);

/* When a fall that `began` then needs its next frame. */
int64_t menu_art_next_drop(const App *app, int64_t began);
