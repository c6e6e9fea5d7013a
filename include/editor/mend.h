/* Saving what can be saved of a level that cannot be read. */
#pragma once

#include "format/level/form.h"

/* Whether every key can be read and the board laid out. The level may still not work. */
bool level_is_legible(const cJSON *json, const LevelForm *defaults);

/* Drops those entries of a list or a legend that cannot be read. */
void level_drop_faulty_items(cJSON *json, const LevelForm *defaults, FormKey key);

/* Makes a level legible. Respells the keys that are a slip away from one, fills up short rows, puts
 * random candies for characters with no meaning, and drops whatever still cannot be read. */
void level_mend(cJSON *json, const LevelForm *defaults);
