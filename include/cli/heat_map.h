/* Where lost games left work undone, as a board of percentages: in colour on a terminal. */
#pragma once

#include "bot/losses.h"

/* Prints nothing if no work was left in any one place, as with a score or a colour. */
void heat_map_print(const Level *level, const Losses *losses);
