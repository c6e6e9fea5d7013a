/* A bot playing a level many times. A level with a seed of its own has that deal in every game, and
 * the games' seeds change only the bot's play. In a duel the bot is the player, and opens the
 * games of odd seeds. */
#pragma once

#include "bot/bot.h"
#include "bot/sim_result.h"

enum { SIM_MOVES_DEFAULT = 10000 };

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

/* Adds the plan's games to `result`. */
void sim_run(const Level *level, const SimPlan *plan, SimResult *result);

/* Adds more games by the level's own bot, the measure of difficulty, on the caller's thread. They
 * take the seeds from 1 that `result` has not had. A duel's rival is the one that a
 * person meets. */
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

/* The moves of the plan's game of that seed, for the caller to free. Returns the seed of
 * its deal. */
uint64_t sim_replay(const Level *level, const SimPlan *plan, uint64_t seed, MoveList *line);
