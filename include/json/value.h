/* Reading values as people write them: "20" and 20.0 are 20, and a keyword may be in any letter
 * case with spaces around it. A reader that fails adds an error that names the value by its path,
 * leaves its result alone, and returns false. */
#pragma once

#include <stdint.h>

#include "base/rng.h"
#include "json/number.h"
#include "json/parse.h"

/* A value and the way to it. The path is only spelled out for a fault. */
typedef struct JsonAt {
    const cJSON *json;
    Errors *errors;              /* NULL to read in silence */
    const struct JsonAt *parent; /* NULL for the value that the errors' place already names */
    size_t index;                /* in an array */
    const void *context;         /* what the readers of this value and all in it need to know */
} JsonAt;

static inline JsonAt json_root(const cJSON *json, Errors *errors)
{
    return (JsonAt){.json = json, .errors = errors};
}

static inline JsonAt json_child(const JsonAt *parent, const cJSON *child)
{
    return (JsonAt){
        .json = child, .errors = parent->errors, .parent = parent, .context = parent->context};
}

/* The same value, to be read without a word of any fault. */
static inline JsonAt json_quiet(const JsonAt *at)
{
    return (JsonAt){at->json, NULL, at->parent, at->index, at->context};
}

/* Runs its body with a JsonAt for each item of an array, or member of an object. */
#define FOR_EACH_JSON(each, container)                                                             \
    for (JsonAt each = json_child(container, (container)->json->child); (each).json;               \
         (each).json = (each).json->next, (each).index++) /* NOLINT(*-parentheses) */

/* Adds "goals[1].count " and the text. Returns false. */
bool json_fault(const JsonAt *at, const char *format, ...) PRINTF_LIKE(2);

/* Adds "goals[1]: " and the text. Returns false. */
bool json_fault_in(const JsonAt *at, const char *format, ...) PRINTF_LIKE(2);

/* Adds "goals[1].count must be ", the text, and ", not 2.5". Returns false. */
bool json_must_be(const JsonAt *at, const char *format, ...) PRINTF_LIKE(2);

/* Text from a file, cut short to fit a message. */
typedef struct {
    char text[72];
} JsonQuote;
JsonQuote json_quote(const char *text);

/* Whether a value is there: null stands for a key left out. */
static inline bool json_is_given(const cJSON *json)
{
    return json && !cJSON_IsNull(json);
}

/* Whether `text` is `word`, but for letter case and spaces around it. */
bool json_is_word(const char *text, const char *word);

/* The place of `text` among `words`, matched as above, or -1. NULL words are skipped. */
int json_find_word(const char *text, const char *const words[], size_t count);

/* An object's first member of that name, matched as above, or NULL. */
cJSON *json_member(const cJSON *object, const char *name);

/* Takes a number, or one written as text, without complaint about anything else. */
bool json_as_number(const cJSON *json, double *number);

bool json_read_number(const JsonAt *at, double min, double max, double *number);
bool json_read_whole(const JsonAt *at, int64_t min, int64_t max, int64_t *whole);
bool json_read_switch(const JsonAt *at, bool *on);

/* Any 64 bits, which JSON can hold only as text. */
bool json_read_seed(const JsonAt *at, uint64_t *seed);

/* Gives the keyword's place among `words`, of which NULL ones are skipped. */
bool json_read_word(const JsonAt *at, const char *const words[], size_t count, int *index);

/* Gives text that is trimmed, on one line and safe to show. What does not fit is refused. */
bool json_read_text(const JsonAt *at, char *text, size_t size);

/* Checks for an array of `min` to `max` items; `items` is what the message calls them. */
bool json_expect_array(const JsonAt *at, size_t min, size_t max, const char *items);

bool json_expect_object(const JsonAt *at);

/* Whether a member is "comment" or "$schema", which readers pass over. */
bool json_is_remark(const cJSON *member);

/* Sorts an object's members into `members` by `names`, with NULL for those that are absent. Passes
 * over remarks, and reports unknown and repeated keys, but still sorts the others. */
bool json_sort_members(const JsonAt *at, const char *const names[], size_t count,
                       const cJSON *members[]);
