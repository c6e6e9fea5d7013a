/* Whether a level has enough of what its goals and triggers ask for. Private to the swap rules. */
#pragma once

#include "game/game.h"

void supply_check_goals(const Level *level, Errors *errors);

/* Whether a goal has come to need more than the rest of the game can supply. */
bool supply_has_run_out(const Game *game);

/* Why no piece of that sort is ever cleared, or made by a match; why no element is ever hit. NULL
 * if one may be. */
const char *supply_bar_to_clearing(const Level *level, Sort sort);
const char *supply_bar_to_making(const Level *level, Sort sort);
const char *supply_bar_to_any_hit(const Level *level);

/* Whether a stream has first pieces or drop rules, and a cell for them to enter at. */
bool supply_has_source(const Level *level, int stream);
