/* What `run --compact` prints. Each text is one line with no newline, for the caller to free. */
#pragma once

#include "game/game.h"

/* A position, with only what a player can see. All those of a level have the same keys, and their
 * lists but the actions have the same lengths. */
char *compact_text(const Game *game);

/* What those lines leave out because it never changes, such as the names of goals and actions. */
char *compact_description(const Level *level, uint64_t seed);
