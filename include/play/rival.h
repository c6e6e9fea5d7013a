/* The other side of a race: a friend's record, or the bot, on the player's deal. */
#pragma once

#include "saved/record.h"

typedef struct Rival Rival;

/* The rival that the player's record has, once that is dealt. */
Rival *rival_new(const Record *player);
void rival_free(Rival *rival);

/* Brings the rival level with the player, forwards or back: to as many moves, or in a timed game to
 * the same clock. Once the player's game has ended, the rival's is played out. */
void rival_follow(Rival *rival, const Game *player);

const Game *rival_game(const Rival *rival);
