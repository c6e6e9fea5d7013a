/* The parts of a JSON Schema, for the `schema` of a JsonType. */
#pragma once

#include "json/table.h"

/* The JSON Schema of a table's object. */
cJSON *json_table_schema(const JsonTable *table);

/* The schema of an array of `min` to `max` items; takes over their schema. */
cJSON *json_array_schema(cJSON *items, int min, int max);

/* A schema that either of two satisfies; takes over both. */
cJSON *json_either_schema(cJSON *one, cJSON *other);

/* The same, where the other is that of null. */
cJSON *json_or_null_schema(cJSON *schema);

/* The schema of an object whose keys are made up, and may be given null; takes over both. */
cJSON *json_named_schema(cJSON *names, cJSON *values);

/* Stands for a part of the whole schema, among its "$defs". */
cJSON *json_schema_reference(const char *name);

cJSON *json_words_schema(const char *const words[], size_t count);
