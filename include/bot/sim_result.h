/* What a bot's games of a level came to, and the figures that follow from it. */
#pragma once

#include "bot/histogram.h"
#include "bot/losses.h"
#include "bot/work.h"

enum { NEAR_MISS_MOVES = 5 };

/* Starts as {0}. It does not depend on `jobs`, and grows with the scores but not with the games. */
typedef struct {
    uint64_t games, wins;
    uint64_t endings[ENDING_COUNT]; /* of the games not won; ENDING_NONE counts those cut short */
    uint64_t moves, legal_moves, waves, cleared, shuffles;
    Work work;
    uint64_t stars[STARS_MAX + 1]; /* the games that ended with so many */
    int64_t best_score;
    uint64_t first_wins; /* duels won by the side that opened */

    /* Of the studied games alone. One that ran out of moves or time is played on for a while, which
     * counts for nothing above. */
    uint64_t studied_games, moves_past_limit;
    uint64_t near_misses; /* losses that NEAR_MISS_MOVES more moves won */
    Losses losses;
    Histogram moves_to_win;

    Histogram scores;
    Histogram winning_scores, winning_moves;
    Histogram winning_seconds; /* left on the clock, in a timed level */
} SimResult;

typedef struct {
    double low, high;
} Interval;

double sim_win_rate(const SimResult *result);

/* Of the duels that either side won. */
double sim_first_win_rate(const SimResult *result);

/* The attempts within which that share of such players has won; 0 if no game was won. */
uint64_t sim_attempts(const SimResult *result, double share);

/* One of the result's totals as a mean. */
double sim_per_move(const SimResult *result, uint64_t total);

/* How most of the games that were not won ended. */
Ending sim_usual_ending(const SimResult *result);

const char *sim_ending_name(Ending ending);

/* Wilson's interval for the win rate, so many standard deviations wide each way. */
#define SIGMAS_95 1.959964
Interval sim_win_interval(const SimResult *result, double sigmas);

void sim_free(SimResult *result);
