/* The way to a value inside one of a level's keys, such as elements.owl.onHit.blast, and what the
 * key tables say is there. */
#pragma once

#include "board/element.h"
#include "json/table.h"

enum { KEY_PATH_MAX = 5 };

/* {0} is the level itself. A step into a list is the item's number, from 1. */
typedef struct {
    char steps[KEY_PATH_MAX][NAME_SIZE];
    int depth;
} KeyPath;

KeyPath key_path_to(KeyPath path, const char *step);
KeyPath key_path_cut(KeyPath path, int depth);
KeyPath key_path_of_element(const char *name);

static inline KeyPath key_path_parent(const KeyPath *path)
{
    return key_path_cut(*path, path->depth - 1);
}

static inline const char *key_path_last(const KeyPath *path)
{
    return path->steps[path->depth - 1];
}

/* Whether it leads to "elements", or into that. */
bool key_path_is_in_elements(const KeyPath *path);

/* The name of the element that it leads to or into, or NULL. */
const char *key_path_element(const KeyPath *path);

/* What a key holds: a value, an object with a table of keys, entries by name, or a list of them. */
typedef enum { CONTENT_VALUE, CONTENT_KEYS, CONTENT_NAMES, CONTENT_ITEMS } KeyContent;

typedef struct {
    KeyContent content;
    const JsonField *field; /* the last on the way */
    const JsonTable *table; /* of its keys, or of those of each entry; NULL for a value */
} KeyShape;

KeyShape key_shape_of(const JsonField *field);
KeyShape key_shape_at(const KeyPath *path);

/* An object's member or a list's item; NULL if there is none, or `json` is neither. */
cJSON *key_step_into(const cJSON *json, const char *step);

/* Follows the path's steps, from the one numbered `from`. */
cJSON *key_path_follow(const cJSON *json, const KeyPath *path, int from);
