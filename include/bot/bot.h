/* Players that are programs. None sees what a person could not. Only a duel's use boosters. */
#pragma once

#include "bot/state.h"

/* A bot for the game dealt from `seed`. */
Bot bot_of(BotSpec spec, uint64_t seed);
Bot bot_new(BotKind kind, uint64_t seed); /* at the usual skill */

/* One of many that measure a level. Where the level fixes its deal, greedy bots would all play much
 * the same game, and its luck would be the measure; so each opens with some of the better moves. */
Bot bot_for_measuring(BotSpec spec, const Level *level, uint64_t seed);

/* A legal move for a game that is still on. In a timed game it comes game_bot_milliseconds later.
 * It is MOVE_WAIT where there is nothing else. */
Move bot_choose(Bot *bot, const Game *game);

/* The bot that makes a rival's next move, in the duel dealt from `seed`. It remembers nothing, so
 * leaving the game and coming back changes no move. */
Bot bot_for_reply(BotSpec spec, const Game *game, uint64_t seed);

static inline Move bot_reply(BotSpec spec, const Game *game, uint64_t seed)
{
    Bot bot = bot_for_reply(spec, game, seed);
    return bot_choose(&bot, game);
}

/* bot_choose with no time for thought, for a game that has a move. */
Move bot_choose_now(Bot *bot, const Game *game);
