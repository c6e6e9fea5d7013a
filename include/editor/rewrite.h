/* Writing a changed level back into the object that its author wrote. */
#pragma once

#include "format/level/form.h"

/* What the level itself has written for a key, or NULL. */
static inline cJSON *level_member(const cJSON *json, FormKey key)
{
    return json_member(json, form_table.fields[key].name);
}

/* Makes `json`, under the pack's `defaults`, give `level` at `position` (from 1). Only the keys
 * that must change are touched; a new one goes where the table's order has it. */
void level_rewrite(cJSON *json, const LevelForm *defaults, size_t position, const Level *level);

/* Sets one key to `value`, which it takes over; NULL removes the key. */
void level_rewrite_key(cJSON *json, FormKey key, cJSON *value);

/* As draft_symbols and draft_prune_legend. */
char *level_symbols(const cJSON *json);
void level_prune_legend(cJSON *json, const char *kept);

/* Puts null for a value that cannot be read, which level_rewrite would leave alone. */
void level_clear_faulty_key(cJSON *json, const LevelForm *defaults, FormKey key);
