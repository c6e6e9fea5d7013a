/* Bloom's boosters: pack, sweep, shuffle and pot. */
#pragma once

#include "game/trace.h"

/* Why one of them would be of no use now, or NULL. */
const char *bloom_booster_refusal(const Game *game, Booster booster);

void bloom_booster_use(Game *game, Booster booster, Trace *trace);

/* Whether the player holds one that can be used now. */
bool bloom_booster_at_hand(const Game *game);
