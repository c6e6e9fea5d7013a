/* Reading a pack from JSON, as sweetfall-levels(5) describes it. */
#pragma once

#include "format/level/form.h"
#include "format/pack.h"
#include "json/table.h"

/* Reads a file, or "-". On any fault lists them all (see errors_are_enough), leaves `pack` empty
 * and returns false. */
bool pack_load(Pack *pack, const char *path, Errors *errors);

/* The same for `size` bytes and a NUL, as if they came from a file of that `name`. */
bool pack_parse(Pack *pack, const char *text, size_t size, const char *name, Errors *errors);

/* The parts, for the editor and the schema */

/* The keys of a pack; "defaults", "world", "expedition" and "levels" have no type, and are left to
 * the caller. */
extern const JsonTable pack_table;

/* Whether a file's object is a pack, rather than one level. */
bool pack_json_is_pack(const cJSON *root);

/* Reads all but the defaults, the world and the levels themselves, of a file called `name`. The id
 * and title are set whatever the faults. Returns how many levels there are to read, or 0 if none
 * can be. */
size_t pack_read_head(const cJSON *root, const char *name, Pack *pack, Errors *errors);

/* Adds its "world", if it has one, to a world that starts as {0}. Returns whether it has. */
bool pack_read_world(const cJSON *root, const char *name, World *world, Errors *errors);

/* Adds its "defaults", if it has any, to a form that starts as {0}. */
void pack_read_defaults(const cJSON *root, const char *name, LevelForm *defaults, Errors *errors);
