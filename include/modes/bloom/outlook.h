/* A game of bloom as a bot sees it. These are the Mode's members of the same names. */
#pragma once

#include "game/game.h"

int64_t bloom_evaluate(const Game *game);
void bloom_redraw_hidden(Game *game, Rng *rng);
