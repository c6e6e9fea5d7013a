/* Trying moves out on copies of a game. Private to the bots. */
#pragma once

#include "bot/state.h"

/* Plays a move and adds what it cost to `work`. */
void lookahead_play(Game *game, Move move, Work *work);

/* The game as the bot imagines it: with a guess at all that is hidden, and no boosters. */
void lookahead_guess(Bot *bot, const Game *game, Game *guessed);

/* Gives the game as it is after its legal move of that number. What its level has no use for is not
 * copied, so `after` is for playing on and judging only. */
void lookahead_try(Bot *bot, const Game *game, unsigned move, Game *after);

/* The wait that a bot's thinking takes in this game. */
Move lookahead_wait(const Game *game);

/* Lets that time pass, if the game has a clock. Returns whether there is then a move. */
bool lookahead_think(Game *game);

/* Small enough that the search's sums fit in 64 bits. */
#define WORTH_MAX ((int64_t)1 << 46)
#define VERDICT (4 * WORTH_MAX)

/* How well a game stands: its mode's opinion, within WORTH_MAX either way, and a VERDICT more for
 * a win or less for an early loss. */
int64_t lookahead_worth(const Game *game);

/* The same for either side of a duel. */
static inline int64_t lookahead_worth_to(const Game *game, Side side)
{
    return side == SIDE_PLAYER ? lookahead_worth(game) : -lookahead_worth(game);
}
