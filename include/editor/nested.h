/* What is nested in a level's keys: its elements, its sources and its drops. These are read and
 * changed as they are written, and so by name, and even while they have faults. */
#pragma once

#include "editor/draft.h"
#include "editor/key_path.h"
#include "format/level/element_library.h"

/* Reading (nested.c) */

typedef enum { ORIGIN_LEVEL, ORIGIN_DEFAULTS, ORIGIN_LIBRARY, ORIGIN_BUILT_IN, ORIGIN_NONE } Origin;

/* Where the element, or else the key of the level, that the path leads into is written. */
Origin nested_origin(const Draft *draft, size_t index, const KeyPath *path);

/* Whether something is written at the path, there or wherever it is inherited from. */
bool nested_is_given(const Draft *draft, size_t index, const KeyPath *path);

/* The value at the path or, if there is none, its usual one. Of what has keys or entries it is a
 * summary. For the caller to free. */
char *nested_text(const Draft *draft, size_t index, const KeyPath *path);

enum { ENTRY_MAX = 2 * DEFINED_ELEMENT_MAX + ELEMENT_LIBRARY_MAX + ELEMENT_MAX };
typedef struct {
    char steps[ENTRY_MAX][NAME_SIZE];
    int count;
} Entries;

/* The names or item numbers at the path. The elements are all that the level could use, in the
 * order of their Origin. */
Entries nested_entries(const Draft *draft, size_t index, const KeyPath *path);

/* A copy of what is written at the path, there or wherever it is inherited from; or NULL. */
cJSON *nested_copy(const Draft *draft, size_t index, const KeyPath *path);

/* Changing (nested_change.c) */

typedef enum {
    NESTED_SET,    /* to `text`; with none, to its usual value */
    NESTED_ADD,    /* an entry at the end of the path's, named `text` if they have names */
    NESTED_COPY,   /* the same, but a copy of the entry at the path */
    NESTED_RENAME, /* to `text`, wherever the level uses it */
    NESTED_REMOVE, /* an entry, and every use that the level makes of it */
    NESTED_RAISE,  /* an item above the one before it */
} NestedVerb;

typedef struct {
    NestedVerb verb;
    KeyPath path;
    const char *text;
} NestedChange;

/* What is inherited or from the library becomes the level's own as it is changed. A value that is
 * wrong in itself is refused, and nothing changes; one that only does not go with the others is
 * taken, and is then a fault of the level. The board follows a change of an element's shape. */
bool nested_change(Draft *draft, size_t index, const NestedChange *change, Errors *errors);
