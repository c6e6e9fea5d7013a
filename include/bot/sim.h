/* A bot playing a level many times. A level with a seed of its own has that deal in every game, and
 * the games' seeds change only the bot's play. In a duel the bot is the player, and opens the
 * games of odd seeds. */
#pragma once

#include "bot/bot.h"
#include "bot/histogram.h"
#include "bot/losses.h"
#include "bot/solve.h"

enum { SIM_MOVES_DEFAULT = 10000, NEAR_MISS_MOVES = 5 };

typedef struct {
    BotSpec bot;
    uint64_t first_seed, games;
    int max_moves; /* a game still on after so many is cut short */
    Work max_work; /* and so is one that has taken this, unless it is 0 */
    int jobs;
    void (*on_progress)(void *context, uint64_t games); /* optional; so many more are done */
    void *context;

    /* So many of the first games are studied: see SimResult. It costs moves past the limit. */
    uint64_t studied_games;

    BotSpec rival; /* see sim_rival */
} SimPlan;

/* Who plays the other side of a duel: the plan's rival, or else the level's, or else its bot. */
static inline BotSpec sim_rival(const Level *level, const SimPlan *plan)
{
    return bot_spec_or(plan->rival, bot_spec_or(level->rival.bot, plan->bot));
}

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

/* Adds the plan's games to `result`. */
void sim_run(const Level *level, const SimPlan *plan, SimResult *result);

/* Adds more games by the level's own bot, the measure of difficulty, on the caller's thread. They
 * take the seeds from 1 that `result` has not had. A duel's rival is the one that a person meets.
 */
void sim_sample(const Level *level, uint64_t games, SimResult *result);

/* A bot's game in progress. Starts as {0}. */
typedef struct {
    Game game;
    Bot bot, rival;
    uint64_t seed, legal_moves;
    int64_t dealt[TASK_COUNT]; /* what there was to do */
    bool is_on;
} SimGame;

/* One such game a step at a time, for a caller that has keys to answer: deals, or plays one move.
 * Returns false when it has added the game to `result`; the next call deals another. Of
 * the study it fills in only `losses`. */
bool sim_sample_step(const Level *level, SimGame *run, SimResult *result);

/* The moves of the plan's game of that seed, for the caller to free. Returns the seed of its deal.
 */
uint64_t sim_replay(const Level *level, const SimPlan *plan, uint64_t seed, Line *line);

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
