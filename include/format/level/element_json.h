/* One element's definition as a JSON object. */
#pragma once

#include "format/vocabulary.h"

/* The keys of a definition, and of the effects in one. */
extern const JsonTable element_table, effect_table;
extern const JsonType effect_type;

/* An Effect that belongs to no element, and may come only `every` so often. */
extern const JsonType trick_type;

/* Reads the member of `elements` at `at`, whose key is the name. Refuses a name that is taken, and
 * properties that do not go together. */
bool element_from_json(const JsonAt *at, Element *element);

/* Leaves out all that is as usual. */
cJSON *element_to_json(const Element *element);

/* A char[NAME_SIZE] that names an element or the like; what it names is checked with the level. */
extern const JsonType name_type;
