/* Bloom's pile of flowers: as a level lays it out, and as a game has it. */
#pragma once

#include "base/rng.h"
#include "board/cell.h"

enum { FLOWER_MAX = 384, POT_MAX = 4, TRAY_MAX = 9, BOUQUET_SIDE_MAX = 16 };

typedef struct {
    uint8_t x;   /* its left edge, in quarters of a flower's width */
    uint8_t y;   /* its top edge, in halves */
    uint8_t hue; /* Hue; HUE_NONE leaves it to the deal */
} Flower;

/* The picture that fills as flowers are packed. */
typedef struct {
    char name[32]; /* of a built-in picture, or "" */
    uint8_t rows, cols;
    uint8_t hue[BOUQUET_SIDE_MAX][BOUQUET_SIDE_MAX]; /* HUE_NONE outside the picture */
} Bouquet;

typedef struct {
    Flower flowers[FLOWER_MAX]; /* from the bottom of the pile to the top */
    int flower_count;
    int pots, tray_size;
    Millionths tightness;
    Bouquet bouquet;
} Pile;

typedef struct {
    uint8_t hue[FLOWER_MAX]; /* of each flower in the pile; HUE_NONE once it is picked */
} BloomState;
