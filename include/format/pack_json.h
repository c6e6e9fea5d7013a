/* A pack as a JSON tree, for the parts of store/ that hold one. */
#pragma once

#include "format/level/form.h"
#include "format/pack.h"
#include "json/table.h"

/* The keys of a pack; "defaults" and "levels" have no type, and are left to the caller. */
extern const JsonTable pack_table;

/* Whether a file's object is a pack, rather than one level. */
bool pack_json_is_pack(const cJSON *root);

/* Reads all but the defaults and the levels themselves, of a file called `name`. The id and title
 * are set whatever the faults. Returns how many levels there are to read, or 0 if none can be. */
size_t pack_read_head(const cJSON *root, const char *name, Pack *pack, Errors *errors);

/* Adds its "defaults", if it has any, to a form that starts as {0}. */
void pack_read_defaults(const cJSON *root, const char *name, LevelForm *defaults, Errors *errors);
