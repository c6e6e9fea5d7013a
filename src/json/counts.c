#include "json/counts.h"

#include <string.h>

#include "json/schema.h"

/* The table that has a field for each of the array's named items. */
static JsonTable spread(const JsonField *array, JsonField fields[static JSON_FIELD_MAX])
{
    const size_t size = array->size / array->word_count;
    size_t count = 0;
    for (size_t i = 0; i < array->word_count; i++)
        if (array->words[i])
            fields[count++] = (JsonField){.name = array->words[i],
                                          .type = &json_whole_type,
                                          .offset = array->offset + i * size,
                                          .size = size,
                                          .max = array->max};
    return (JsonTable){fields, count};
}

/* One that is left out is 0, whatever its default, as it is in writing. */
static bool read_counts(const JsonAt *at, const JsonField *field, void *object)
{
    memset(json_field_in(field, object), 0, field->size);
    JsonField fields[JSON_FIELD_MAX];
    const JsonTable table = spread(field, fields);
    return json_table_read(at, &table, object);
}

static cJSON *write_counts(const JsonField *field, const void *object)
{
    JsonField fields[JSON_FIELD_MAX];
    const JsonTable table = spread(field, fields);
    for (size_t i = 0; i < table.count; i++)
        fields[i].min = 1; /* which leaves out the zeros */
    return json_table_write(&table, object, NULL);
}

static cJSON *counts_schema(const JsonField *field)
{
    JsonField fields[JSON_FIELD_MAX];
    const JsonTable table = spread(field, fields);
    return json_table_schema(&table);
}

const JsonType json_counts_type = {read_counts, write_counts, counts_schema};
