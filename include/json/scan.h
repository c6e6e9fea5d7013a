/* cJSON lets some faults through, and says of the others only roughly where they are. So a text is
 * first walked by the grammar, which names its first fault. Private to json/. */
#pragma once

#include <cjson/cJSON.h>

#include "base/errors.h"

/* A tree takes up to 40 times the memory of its text, so what has far more parts than any file can
 * need is refused before one is built. */
enum {
    JSON_DEPTH_MAX = 64,
    JSON_KEYS_MAX = 100000,   /* in one object */
    JSON_ITEMS_MAX = 1000000, /* in one array */
    JSON_VALUES_MAX = 4000000,
};

/* The top object's array under `key`, if that is not NULL. The scan fills in the rest. */
typedef struct {
    const char *key;
    const char *start, *end;
    cJSON
        *items; /* for the caller to delete: each points to its text, with its size as `valueint` */
} JsonFold;

/* Returns where the JSON begins, past any byte order mark. On a fault adds
 * "name:line:column: cause" to any `errors`, and returns NULL. */
const char *json_scan(const char *text, size_t size, JsonFold *fold, const char *name,
                      Errors *errors);

/* The next number in sound JSON, from a place outside any string. Moves `at` past it. */
const char *json_scan_next_number(const char **at, const char *end);
