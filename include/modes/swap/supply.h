/* Whether a level has enough of what its goals ask for. Private to the swap rules. */
#pragma once

#include "game/game.h"

void supply_check_goals(const Level *level, Errors *errors);

/* Whether a goal has come to need more than the rest of the game can supply. */
bool supply_has_run_out(const Game *game);

/* Whether a stream has first pieces or drop rules, and a cell for them to enter at. */
bool supply_has_source(const Level *level, int stream);
