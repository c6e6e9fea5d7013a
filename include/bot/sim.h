/* A bot playing a level many times. A level with a seed of its own has that deal in every game, and
 * the games' seeds change only the bot's play. */
#pragma once

#include "bot/bot.h"
#include "bot/histogram.h"

enum { SIM_MOVES_DEFAULT = 10000 };

typedef struct {
    BotSpec bot;
    uint64_t first_seed, games;
    int max_moves; /* a game still on after so many is cut short */
    Work max_work; /* and so is one that has taken this, unless it is 0 */
    int jobs;
    void (*on_progress)(void *context, uint64_t games); /* optional; so many more are done */
    void *context;
} SimPlan;

/* Starts as {0}. It does not depend on `jobs`, and grows with the scores but not with the games. */
typedef struct {
    uint64_t games, wins;
    uint64_t endings[ENDING_COUNT]; /* of the games not won; ENDING_NONE counts those cut short */
    uint64_t moves, legal_moves, waves, cleared, shuffles;
    Work work;
    Histogram scores;
    Histogram winning_scores, winning_moves;
} SimResult;

/* Adds the plan's games to `result`. */
void sim_run(const Level *level, const SimPlan *plan, SimResult *result);

/* Adds more games by the level's own bot, the measure of difficulty, on the caller's thread. They
 * take the seeds from 1 that `result` has not had. */
void sim_sample(const Level *level, uint64_t games, SimResult *result);

/* A bot's game in progress. Starts as {0}. */
typedef struct {
    Game game;
    Bot bot;
    uint64_t legal_moves;
    bool is_on;
} SimGame;

/* One such game a step at a time, for a caller that has keys to answer: deals, or plays one move.
 * Returns false when it has added the game to `result`; the next call deals another. */
bool sim_sample_step(const Level *level, SimGame *run, SimResult *result);

typedef struct {
    double low, high;
} Interval;

double sim_win_rate(const SimResult *result);

/* One of the result's totals as a mean. */
double sim_per_move(const SimResult *result, uint64_t total);

/* How most of the games that were not won ended. */
Ending sim_usual_ending(const SimResult *result);

const char *sim_ending_name(Ending ending);

/* Wilson's interval for the win rate, so many standard deviations wide each way. */
#define SIGMAS_95 1.959964
Interval sim_win_interval(const SimResult *result, double sigmas);

void sim_free(SimResult *result);
