/* The other side of a race: a friend's record, or the bot, on the player's deal. */
#pragma once

#include "saved/record.h"

typedef struct Racer Racer;

/* The racer that the player's record has, once that is dealt. */
Racer *racer_new(const Record *player);
void racer_free(Racer *racer);

/* Brings the racer level with the player, forwards or back: to as many moves, or in a timed game to
 * the same clock. Once the player's game has ended, the racer's is played out. */
void racer_follow(Racer *racer, const Game *player);

const Game *racer_game(const Racer *racer);
