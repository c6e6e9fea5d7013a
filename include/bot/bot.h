/* Players that are programs. None uses a booster or sees what a person could not. */
#pragma once

#include "game/game.h"

typedef enum {
    BOT_RANDOM,
    BOT_GREEDY, /* plays each move out, and takes the one that serves the goals best */
    BOT_SEARCH, /* looks several moves ahead */
} BotKind;
enum { BOT_KIND_COUNT = BOT_SEARCH + 1 };
extern const char *const bot_names[BOT_KIND_COUNT];

/* Effort, counted in moves tried and waves played rather than in time, so that a search gives the
 * same answer on every machine. */
typedef int64_t Work;
#define WORK_PER_MILLISECOND ((Work)8000) /* roughly, on a server core */

static inline Work work_of_deal(const Game *game)
{
    return 20 + (Work)game->deal_retries * (1 + game->level->plan.extra_cost);
}

typedef struct {
    BotKind kind;
    Work work;        /* so far */
    unsigned choices; /* how many moves it last chose from */
    Rng rng;          /* its own, for its guesses */
} Bot;

/* A bot for the game dealt from `seed`. */
Bot bot_new(BotKind kind, uint64_t seed);

/* A legal move for a game that is still on. In a timed game it comes THINKING_MILLISECONDS later.
 * It is MOVE_WAIT where there is nothing else. */
Move bot_choose(Bot *bot, const Game *game);

/* The move to suggest right now: the same whenever it is asked for. False if there is none. */
bool bot_hint(const Game *game, Move *move);
