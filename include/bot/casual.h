/* The casual bot: a model of an ordinary player, not fitted to any people. Private to the bots. */
#pragma once

#include "bot/state.h"

/* The number of a legal move. */
unsigned casual_choose(Bot *bot, const Game *game);
