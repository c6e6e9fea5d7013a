/* Expeditions for tests, inside a scratch_test. */
#pragma once

#include "expedition/journey.h"
#include "support/packs.h"

/* "The Hike": three boards that any move wins, three charms, a peril and a second rank. */
const char *short_expedition_path(void);

/* The expedition of a pack that must load, named as on the command line. The caller frees it. */
Expedition *expedition_named(const char *argument);

/* A change by its name. */
const Change *change_named(const Changes *changes, const char *name);
