/* Where pieces can go on a level's board, were it empty. Private to the swap rules. */
#pragma once

#include "game/level.h"

/* Fills in the plan's spouts, exits, belts and slides, and lists the faults of portals
 * and belts. */
void routes_plan(Level *level, Errors *errors);
