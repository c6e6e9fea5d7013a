/* The keys that a pack from a file or a pipe can have: one that is made for it, or the bare id that
 * format 1 kept its progress under. */
#pragma once

#include "saved/progress.h"

/* One that no pack has. */
PackKey pack_key_make(const SeenPack *seen, const Progress *progress);

/* Whether the pack's id is a key that no pack has taken, and the records kept there are its own. */
bool pack_key_is_its_id(const Pack *pack, const Progress *progress);

/* The same for an id that the pack has had to give up to a new built-in one: that key, or NULL. */
const char *pack_key_given_up(const Pack *pack, const Progress *progress);

/* Whether, with that key, the pack would share a built-in level's progress. */
bool pack_key_touches_built_in(const Pack *pack, const char *key);
