/* When a bot uses a booster in a duel, where they cost no move. Private to the bots. */
#pragma once

#include "bot/state.h"

/* Gives the booster to use now, or returns false if it is better to keep them. */
bool duel_boosters_choose(Bot *bot, const Game *game, Move *move);
