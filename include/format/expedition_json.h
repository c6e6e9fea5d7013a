/* Reading a pack's key "expedition", as sweetfall-levels(5) describes it. */
#pragma once

#include "format/expedition.h"
#include "json/table.h"

/* The expedition of a pack that has one, with that pack's id and key. Else lists every fault of
 * structure, as in a file of that `name`, and returns NULL. */
Expedition *expedition_of_pack(const Pack *pack, const char *name, Errors *errors);

/* The same for the JSON of a whole pack. It has no key. */
Expedition *expedition_parse(const char *text, const char *name, Errors *errors);

cJSON *expedition_schema(void);
