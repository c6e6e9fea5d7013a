/* The first moves of a level, as its author would have a player make them. */
#pragma once

#include "game/game.h"

/* Lists why the guide cannot be followed, if it cannot, and returns whether it can. The level must
 * be prepared and sound. */
bool guide_check(const Level *level, Errors *errors);

/* The step that is due in a game of that seed, after the moves that were `played`. NULL once the
 * guide is over or the player has gone another way. */
const GuideStep *guide_step(const Game *game, uint64_t seed, const Move *played, size_t count);
