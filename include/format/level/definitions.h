/* The level key "elements": a level's definitions, over those of its pack's defaults, over the
 * library's. */
#pragma once

#include "format/vocabulary.h"

/* {0} defines none. */
typedef struct Definitions {
    Element items[DEFINED_ELEMENT_MAX];
    int count;
    char cancelled[DEFINED_ELEMENT_MAX][NAME_SIZE]; /* given as null */
    int cancelled_count;
    const struct Definitions *shared; /* those of the pack's defaults, unless they are cancelled */
} Definitions;

extern const JsonType definitions_type;

/* Adds the names that they define; and all that a level with them may use, the library's too. */
void definitions_add_own_names(const Definitions *definitions, Vocabulary *vocabulary);
void definitions_add_names(const Definitions *definitions, Vocabulary *vocabulary);

/* A level's table is made in three steps: all that is defined, then each name that the level uses,
 * then what the effects of those use in turn. A name that the library lacks too is passed over. The
 * first and last list a table that has grown too large. */
bool definitions_begin(const Definitions *definitions, const JsonAt *level, Elements *elements);
void definitions_require(Elements *elements, const char *name, bool *is_full);
void definitions_require_for(Elements *elements, const Effect *effect, bool *is_full);
bool definitions_finish(Elements *elements, bool is_full, const JsonAt *level);

/* Those that give `elements`, as near to those `written` as can be. */
void definitions_describe(const Elements *elements, const Definitions *written,
                          Definitions *definitions);
