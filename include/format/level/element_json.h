/* One element's definition as a JSON object. */
#pragma once

#include "format/level/thing_json.h"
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

extern const char *const line_names[(LINE_ROW | LINE_COLUMN) + 1];

/* The keys that every effect has, in a Struct where `in` leads to the effect's members. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): `in` is the start of a member's name */
#define EFFECT_FIELDS(Struct, in)                                                                  \
    {"blast", JSON_WHOLE(Struct, in blast, 0, SIDE_MAX - 1),                                       \
     .help = "Hits all within so many cells of it, in the next wave"},                             \
    {"place", JSON_MEMBER(Struct, in place, thing_type),                                           \
     .help = "A cell whose element, special or colour is put on others"},                          \
    {"radius", JSON_WHOLE(Struct, in radius, 0, SIDE_MAX - 1),                                     \
     .help = "How far away that may be; anywhere if absent"},                                      \
    {"count", JSON_WHOLE(Struct, in count, 1, SPOT_COUNT),                                         \
     .help = "On how many cells; all that can take it if absent"},                                 \
    {"on", JSON_WORD(Struct, in on, hue_names),                                                    \
     .help = "Only on cells with a candy of this colour"},                                         \
    {"line", JSON_WORD(Struct, in line, line_names),                                               \
     .help = "Hits its whole row, its column or both, in the next wave"},                          \
    {"hit", JSON_MEMBER(Struct, in hit, name_type),                                                \
     .help = "Hits all of this colour or element, in the next wave"}
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

/* Why those keys do not go together, or NULL. */
const char *effect_keys_fault(const Effect *effect);
