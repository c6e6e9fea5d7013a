/* The other side of a race: a friend's record, or the bot, on the player's deal. */
#pragma once

#include "store/record.h"

typedef struct Rival Rival;

/* The record is copied. Start the player's session with its level and its seed. */
Rival *rival_from_record(const Record *record);

/* The bot, on the deal of the player's record (session_record, once it is dealt). */
Rival *rival_from_bot(const Record *player);
void rival_free(Rival *rival);

/* Brings the rival level with the player, forwards or back: to as many moves, or in a timed game to
 * the same clock. Once the player's game has ended, the rival's is played out. */
void rival_follow(Rival *rival, const Game *player);

const Game *rival_game(const Rival *rival);
