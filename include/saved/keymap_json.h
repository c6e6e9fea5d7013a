/* The keys that a player has chosen, as settings.json has them: {"undo": ["z", "Backspace"]}. */
#pragma once

#include "saved/keymap.h"
#include "json/value.h"

/* Tells of each entry that cannot be used, and takes all the others. */
Keymap keymap_from_json(const JsonAt *at);

cJSON *keymap_to_json(const Keymap *keymap);
