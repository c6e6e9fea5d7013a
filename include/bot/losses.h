/* What lost games left undone, and where. */
#pragma once

#include "game/game.h"

/* A level's tasks are its goals in their order, then its target score, then a pile's flowers. */
enum { TASK_SCORE = GOAL_MAX, TASK_PILE, TASK_COUNT };

/* "jelly", "targetScore", "flowers"; NULL for a task that the level does not set. */
const char *task_name(const Level *level, int task);

/* One game that was not won. */
typedef struct {
    Cells undone;             /* the cells where a goal still had work; for a pile, flower_spot */
    int64_t left[TASK_COUNT]; /* of each task */
    uint64_t seed;
    Ending ending;
    int percent_left; /* of the task that it was furthest from */
} Loss;

/* What is left of each task. */
void tasks_left(const Game *game, int64_t left[static TASK_COUNT]);

/* `dealt` is what tasks_left gave before the first move. */
Loss loss_of(const Game *game, const int64_t dealt[static TASK_COUNT], uint64_t seed);

typedef struct {
    uint64_t count, least_seed;
} AlikeLosses;
enum { PERCENT_COUNT = 101 };

/* Starts as {0}, and is the same in whatever order games are added. */
typedef struct {
    uint64_t count;
    uint64_t missed[TASK_COUNT], left[TASK_COUNT];  /* games, and what they left between them */
    uint32_t heat[SPOT_COUNT];                      /* games */
    AlikeLosses alike[ENDING_COUNT][PERCENT_COUNT]; /* by percent_left */
} Losses;

void losses_add(Losses *losses, const Loss *loss);

/* A number of lost games as a share of them all. */
double losses_share(const Losses *losses, uint64_t games);

/* How much of a task was left, on average, by the games that missed it. */
double losses_mean_left(const Losses *losses, int task);

/* The share of the losses that left work in a cell, to the nearest percent. */
int losses_heat_percent(const Losses *losses, Spot spot);

/* The first cell of those with the most heat. */
Spot losses_hottest(const Losses *losses);

/* The cells that heat is counted for, and how many rows and columns they span from a1. */
typedef struct {
    Cells cells;
    int rows, cols;
} HeatArea;
HeatArea heat_area(const Level *level);

/* The seed of a game that was lost in the commonest way, by the median amount. There must
 * be one. */
uint64_t losses_typical_seed(const Losses *losses);
