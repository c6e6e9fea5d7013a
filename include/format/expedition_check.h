/* Trying an expedition's changes on its boards. */
#pragma once

#include "format/expedition.h"

/* Lists each stage that spoils one of its boards, and each other change that suits no stage. This
 * builds a level for every one, so it is for files that are new to the program. */
bool expedition_try_changes(const Expedition *expedition, const char *name, Errors *errors);

/* Lists those faults, and those of structure, in a pack's expedition, if it has one. */
bool expedition_check_pack(const Pack *pack, const char *name, Errors *errors);

/* Adds a warning for each charm, peril or rank that some board cannot take. */
void expedition_warn_of_misfits(const Expedition *expedition, Errors *warnings);
