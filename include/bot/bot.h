/* Players that are programs. None uses a booster or sees what a person could not. */
#pragma once

#include "bot/work.h"

typedef enum {
    BOT_RANDOM,
    BOT_GREEDY, /* plays each move out, and takes the one that serves the goals best */
    BOT_SEARCH, /* looks several moves ahead */
} BotKind;
enum { BOT_KIND_COUNT = BOT_SEARCH + 1 };
extern const char *const bot_names[BOT_KIND_COUNT];

typedef struct {
    BotKind kind;
    Work work;        /* so far */
    unsigned choices; /* how many moves it last chose from */
    Rng rng;          /* its own, for its guesses */
    bool varies_opening;
} Bot;

/* A bot for the game dealt from `seed`. */
Bot bot_new(BotKind kind, uint64_t seed);

/* One of many that measure a level. Where the level fixes its deal, greedy bots would all play much
 * the same game, and its luck would be the measure; so each opens with some of the better moves. */
Bot bot_for_measuring(BotKind kind, const Level *level, uint64_t seed);

/* A legal move for a game that is still on. In a timed game it comes THINKING_MILLISECONDS later.
 * It is MOVE_WAIT where there is nothing else. */
Move bot_choose(Bot *bot, const Game *game);

/* The same with no time for thought, for a game that has a move. */
Move bot_choose_now(Bot *bot, const Game *game);
