/* The greedy bot, which plays each move out with the pieces in sight. Private to the bots. */
#pragma once

#include "bot/state.h"

typedef struct {
    int64_t worth;
    unsigned move;
} Choice;

/* Keeps the `room` best choices in order; of equals, the one offered first. */
void choices_offer(Choice best[], unsigned *count, unsigned room, Choice choice);

/* Finds the `room` moves that are worth most in a guessed game, and returns how many there are. */
unsigned greedy_rank(Bot *bot, Game *game, Choice best[], unsigned room);
Choice greedy_best(Bot *bot, Game *game);

/* The number of a legal move. */
unsigned greedy_choose(Bot *bot, const Game *game);
