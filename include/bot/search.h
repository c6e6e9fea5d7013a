/* The search bot, which looks several moves ahead. Private to the bots. */
#pragma once

#include "bot/state.h"

/* The number of a legal move. */
unsigned search_choose(Bot *bot, const Game *game);
