/* Pieces that drop into their places when a screen opens. */
#pragma once

#include "ui/app.h"
#include "view/tile.h"

typedef struct {
    Brush brush;
    int64_t elapsed; /* milliseconds */
} FallingPieces;

/* Draws a piece on its way to `home`. Those with a later `turn`, from 0 to 9, start later. */
void falling_draw_piece(FallingPieces falling, Pixel home, int turn, Cell cell);

/* A heap in each lower corner of `rect`, sloping down towards a `gap` between them. */
void falling_draw_heaps(FallingPieces falling, Rect rect, int gap);
void falling_draw_row(FallingPieces falling, Rect rect);

/* When a fall that `began` then needs its next frame. */
int64_t falling_next_frame(const App *app, int64_t began);
