/* One level as a JSON object. */
#pragma once

#include "game/level.h"
#include "store/json_value.h"

/* Reads and prepares a level that stands alone, listing every fault. */
bool level_from_json(const JsonAt *at, Level *level);

/* Spells out every key that has a value, defaults too, so that it reads back as the same level
 * whatever becomes of its pack. Equal levels give equal JSON. */
cJSON *level_to_json(const Level *level);
