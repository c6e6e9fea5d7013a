/* Whether what a level puts on its board can be there. Private to the swap rules. Each lists every
 * fault, and returns whether there was none. */
#pragma once

#include "game/level.h"

/* Whether the elements that goals, obstacles, effects and sources name exist, and suit them. */
bool validate_names(const Level *level, Errors *errors);

/* Whether each element of several cells is whole, and off the belts. */
bool validate_footprints(const Level *level, const Board *board, Errors *errors);

/* The same for the pattern, and whether it has floors over what is buried and room
 * for obstacles. */
bool validate_board(const Level *level, Errors *errors);
