/* The search bot's way to play for points alone: it plans whole lines of moves with the pieces in
 * sight, and sees how each fares against guessed refills. Private to the bots. */
#pragma once

#include "bot/state.h"

/* Whether a level is of the kind that this plays better than rolling out greedy moves does. */
bool beam_suits(const Level *level);

/* The number of a legal move. */
unsigned beam_choose(Bot *bot, const Game *game);
