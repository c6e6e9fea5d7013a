/* A struct as a JSON object: one table of its fields drives reading, writing and the schema.
 *
 *     static const JsonField fields[] = {
 *         {.name = "type", JSON_WORD(Goal, type, goal_names), .required = true},
 *         {.name = "count", JSON_WHOLE(Goal, count, 1, 9999)},
 *     };
 *     static const JsonTable table = JSON_TABLE(fields);
 */
#pragma once

#include "json/value.h"

typedef struct JsonField JsonField;
typedef struct JsonTable JsonTable;

/* How one kind of value is read, written and described. `object` is the whole struct. */
typedef struct {
    bool (*read)(const JsonAt *at, const JsonField *field, void *object);
    cJSON *(*write)(const JsonField *field, const void *object); /* NULL leaves the key out */
    cJSON *(*schema)(const JsonField *field);
} JsonType;

struct JsonField {
    const char *name;
    const JsonType *type;
    size_t offset, size; /* of the struct's member */
    int64_t min, max;
    const char *const *words;
    size_t word_count;
    const JsonTable *table; /* of an object within */
    bool required;
    unsigned only; /* for the table's owner: the variants of the object that take it; 0 is all */
    const char *help;
};

/* The field's member within `object`. */
static inline void *json_field_in(const JsonField *field, void *object)
{
    return (char *)object + field->offset;
}

static inline const void *json_field_of(const JsonField *field, const void *object)
{
    return (const char *)object + field->offset;
}

enum { JSON_FIELD_MAX = 96 };

struct JsonTable {
    const JsonField *fields;
    size_t count;
};
#define JSON_TABLE(fields)                                                                         \
    {                                                                                              \
        fields, COUNT_OF(fields)                                                                   \
    }

/* The common types. A number outside its range, a NULL word and empty text are not written, so
 * they can stand for "none". */
extern const JsonType json_whole_type, json_counter_type, json_millionths_type, json_switch_type,
    json_word_type, json_text_type, json_seed_type, json_object_type;

#define JSON_MEMBER(Struct, member, json_type)                                                     \
    .type = &(json_type), .offset = offsetof(Struct, member), .size = sizeof((Struct *)0)->member

/* Any integer or enum; a negative minimum needs a member of 32 or 64 bits. */
#define JSON_WHOLE(Struct, member, low, high)                                                      \
    JSON_MEMBER(Struct, member, json_whole_type), .min = (low), .max = (high)
/* An int that play adds to. It is read and written only up to where that cannot overflow it. */
#define JSON_COUNTER(Struct, member)                                                               \
    JSON_MEMBER(Struct, member, json_counter_type), .max = 1000000000
/* Millionths, with its range in whole units. */
#define JSON_MILLIONTHS(Struct, member, low, high)                                                 \
    JSON_MEMBER(Struct, member, json_millionths_type), .min = (low), .max = (high)
/* An enum or bool that indexes an array of names. */
#define JSON_WORD(Struct, member, names)                                                           \
    JSON_MEMBER(Struct, member, json_word_type), .words = (names), .word_count = COUNT_OF(names)
#define JSON_SWITCH(Struct, member) JSON_MEMBER(Struct, member, json_switch_type) /* bool */
#define JSON_TEXT(Struct, member) JSON_MEMBER(Struct, member, json_text_type)     /* char[] */
#define JSON_SEED(Struct, member) JSON_MEMBER(Struct, member, json_seed_type)     /* uint64_t */

/* A struct that has a table of its own. It is not written if none of its members is. */
#define JSON_OBJECT(Struct, member, own_table)                                                     \
    JSON_MEMBER(Struct, member, json_object_type), .table = &(own_table)

/* A char[TEXT_SIZE(n)], limited to n characters, which is how a schema counts. */
#define JSON_CHARACTERS(Struct, member, json_type)                                                 \
    JSON_MEMBER(Struct, member, json_type), .max = (sizeof((Struct *)0)->member - 1) / 4

/* json_sort_members by the table's names. */
bool json_table_sort(const JsonAt *at, const JsonTable *table, const cJSON *members[]);

/* Reads the fields in the table's order, listing every fault. Those that are absent or null keep
 * their value. A field with no type is allowed in the object, and left to the caller. */
bool json_table_read(const JsonAt *at, const JsonTable *table, void *object);

/* The same for an object in which authors are apt to put keys of `inner`, which belong a step
 * further in. The fault then says `where`. */
bool json_table_read_outer(const JsonAt *at, const JsonTable *table, void *object,
                           const JsonTable *inner, const char *where);

/* The field of that name, in any letter case, or NULL. */
const JsonField *json_table_find(const JsonTable *table, const char *name);

/* Reads one field from a value that stands in no object, and which it takes over. `root` has the
 * errors and the context. */
bool json_field_read_alone(const JsonField *field, cJSON *value, void *object, JsonAt root);

/* Leaves out the members that are the same in `usual`, unless that is NULL. */
cJSON *json_table_write(const JsonTable *table, const void *object, const void *usual);

/* The same for each of `count` items of that `size`, as an array; NULL if there are none. */
cJSON *json_table_write_list(const JsonTable *table, const void *items, size_t size, int count,
                             const void *usual);

/* For a type's `write`: deletes an object that has no members, and gives NULL for it. */
cJSON *json_unless_empty(cJSON *object);
