/* One level as a JSON object. */
#pragma once

#include "format/level/form.h"

/* Reads and prepares a level that stands alone, listing every fault. */
bool level_from_json(const JsonAt *at, Level *level);

/* The same, with a legend under the level's own, as a pack's defaults give one. */
bool level_from_json_by_legend(const JsonAt *at, const PatternLegend *shared, Level *level);

/* The same for the level at `position` (from 1) of a pack with those `defaults`, which may be NULL.
 * Even on a fault it fills `level` with all that could be read. */
bool level_from_pack_json(const JsonAt *at, const LevelForm *defaults, size_t position,
                          Level *level);

/* The same without a copy: the level is the form's, of which no more is of use or to be freed. */
bool level_read_in_form(const JsonAt *at, const LevelForm *defaults, size_t position,
                        LevelForm *form);

/* Spells out every key that has a value, defaults too, so that it reads back as the same level
 * whatever becomes of its pack. Equal levels give equal JSON. */
cJSON *level_to_json(const Level *level);
