/* Bots on expeditions: playing whole journeys, and adding up what came of them. */
#pragma once

#include "expedition/journey.h"

/* How charms are picked. The first two take either route at random. The best has the greedy bot try
 * each choice on other deals than the journey's. */
typedef enum { PICK_NONE, PICK_RANDOM, PICK_BEST } Pick;
extern const char *const pick_names[PICK_BEST + 1];

/* Plays a journey that is at a fork to its end. */
void trials_play(Journey *journey, BotSpec bot, Pick pick);

/* How far the greedy bot gets on a level, in thousandths and on average over so many deals: 500 is
 * half of what the level asks, and 2,000 all of it in half the moves. */
int trials_reach(const Level *level, uint64_t first_seed, int games);

typedef struct {
    BotSpec bot;
    Pick pick;
    int rank, jobs;
    uint64_t first_seed, games;
    void (*on_progress)(void *context, uint64_t games); /* or NULL */
    void *context;
} TrialPlan;

typedef struct {
    uint64_t taken, won;
} TrialCount;

/* A win's build is the family of which it held the most charms, if that is at least this many. */
enum { BUILD_LEAST = 3 };

typedef struct {
    uint64_t games, wins;
    TrialCount stages[STAGE_MAX], boards[BOARD_MAX], perils[PERIL_MAX];
    TrialCount charms[CHARM_MAX]; /* here a win is of the whole journey */
    uint64_t builds[CHARM_MAX];   /* each under the first charm of its family */
} TrialResult;

TrialResult trials_run(const Expedition *expedition, const TrialPlan *plan);
