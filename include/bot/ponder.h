/* Trying moves out on copies of a game. Private to the bots. */
#pragma once

#include "bot/bot.h"

/* Plays a move and adds what it cost to `work`. */
void ponder_play(Game *game, Move move, Work *work);

/* The wait that a bot's thinking takes in this game. */
Move ponder_wait(const Game *game);

/* Lets that time pass, if the game has a clock. Returns whether there is then a move. */
bool ponder_think(Game *game);

/* How well a game stands: its mode's opinion, outweighed by a win or an early loss. */
int64_t ponder_worth(const Game *game);

/* Each picks one of the moves of a game that has some, and returns its number. */
unsigned ponder_greedy(Bot *bot, const Game *game);
unsigned ponder_search(Bot *bot, const Game *game);
