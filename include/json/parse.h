/* The one place where text becomes a JSON tree. json/value.h reads the values in it, and
 * json/table.h whole objects. */
#pragma once

#include <cjson/cJSON.h>

#include "base/errors.h"

/* Parses `size` bytes, which a NUL must follow. Every string in the tree is whole, valid UTF-8.
 * On a fault adds "name:line:column: cause" to any `errors`, and returns NULL. One thread only. */
cJSON *json_parse(const char *text, size_t size, const char *name, Errors *errors);

/* For a long list that is read an item at a time, so that its tree is never whole. If the top
 * object has an array under exactly that `key`, its items are left folded: they can be counted, but
 * must be unfolded to be read, for which the text must still be there. */
cJSON *json_parse_folded(const char *text, size_t size, const char *key, const char *name,
                         Errors *errors);

/* Returns the item's tree, which takes its place in the array. One that is not folded stays. */
cJSON *json_unfold(cJSON *array, cJSON *item);

/* For a tree that will be written back: each number also has its text, as its `valuestring`, which
 * cJSON copies and frees with it and which json_tidy prints. */
cJSON *json_parse_as_spelled(const char *text, size_t size, const char *name, Errors *errors);

/* json_parse for a file, or "-", of at most `limit` bytes. */
cJSON *json_load(const char *path, size_t limit, Errors *errors);

/* A tree from JSON that the program itself spells out, such as a part of a schema. */
cJSON *json_literal(const char *format, ...) PRINTF_LIKE(1);

/* Deletes the tree, and gives it as one line with no newline, for the caller to free. */
char *json_line(cJSON *json);
