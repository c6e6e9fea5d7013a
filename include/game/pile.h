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

/* A flower's size in the units of its x and y, and the furthest that its corner may lie. */
#define FLOWER_WIDTH 4
#define FLOWER_HEIGHT 2
enum { FLOWER_X_MAX = 48, FLOWER_Y_MAX = 16 };

/* The cell that has a flower's corner, were the field a board of flowers side by side. */
static inline Spot flower_spot(Flower flower)
{
    return spot_at(flower.y / FLOWER_HEIGHT, flower.x / FLOWER_WIDTH);
}

/* A bit for each place in the pile. */
typedef struct {
    uint64_t word[FLOWER_MAX / 64];
} FlowerSet;

/* For each x and each y, the flowers that lie before it. Two of each give those in a box. */
typedef struct {
    FlowerSet left_of[FLOWER_X_MAX + 2], above[FLOWER_Y_MAX + 2];
} PilePlan;

/* Flowers leave in threes. Boosters may open pots beyond the level's own, up to POT_PLACES. */
enum { BUNCH = 3, BUNCH_MAX = FLOWER_MAX / BUNCH, POT_PLACES = POT_MAX + 2 };

typedef struct {
    uint8_t hue; /* HUE_NONE once there is no pot left to open in its place */
    uint8_t filled;
} Pot;

/* What a list does not use is zero. */
typedef struct {
    FlowerSet left;          /* still in the pile */
    FlowerSet free;          /* those of them that nothing covers; follows from `left` */
    uint8_t hue[FLOWER_MAX]; /* of each flower in the pile */
    Pot pots[POT_PLACES];
    uint8_t unopened[BUNCH_MAX]; /* the colours of the pots to come, the next one last */
    uint8_t tray[TRAY_MAX];      /* like colours side by side */
    uint8_t pot_count, unopened_count, tray_count;
    uint8_t tray_peak; /* the most that the tray has held after a move */
} BloomState;
