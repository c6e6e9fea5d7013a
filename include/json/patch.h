/* Changing what an author wrote as little as can be. */
#pragma once

#include "json/parse.h"

/* `written` is the author's way to say `before`, which is the program's. Returns a new tree that
 * says `after`, and has the author's spelling, order and comments wherever nothing changed. */
cJSON *json_patched(const cJSON *written, const cJSON *before, const cJSON *after);

/* Like json_member, but a key of one character is matched exactly, as a legend's are. */
cJSON *json_member_to_change(const cJSON *object, const char *key);

/* Puts `fresh` in the place of an object's member, under the key as it is spelled there. */
void json_replace_member(cJSON *object, cJSON *member, cJSON *fresh);

/* Adds a member before `next`, or with NULL at the end. */
void json_insert_member(cJSON *object, cJSON *next, const char *name, cJSON *fresh);

/* Takes a member, which may be NULL, out of an object or an array, and frees it. */
void json_drop_member(cJSON *object, cJSON *member);
