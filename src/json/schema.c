#include "json/schema.h"

cJSON *json_array_schema(cJSON *items, int min, int max)
{
    cJSON *schema =
        json_literal("{\"type\": \"array\", \"minItems\": %d, \"maxItems\": %d}", min, max);
    cJSON_AddItemToObject(schema, "items", items);
    return schema;
}

cJSON *json_either_schema(cJSON *one, cJSON *other)
{
    cJSON *schema = cJSON_CreateObject(), *choices = cJSON_AddArrayToObject(schema, "anyOf");
    cJSON_AddItemToArray(choices, one);
    cJSON_AddItemToArray(choices, other);
    return schema;
}

cJSON *json_or_null_schema(cJSON *schema)
{
    return json_either_schema(schema, json_literal("{\"type\": \"null\"}"));
}

cJSON *json_named_schema(cJSON *names, cJSON *values)
{
    cJSON *schema = json_literal(
        "{\"type\": \"object\", \"properties\": {\"$schema\": true, \"comment\": true}}");
    cJSON_AddItemToObject(schema, "propertyNames",
                          json_either_schema(names, json_literal("{\"const\": \"$schema\"}")));
    cJSON_AddItemToObject(schema, "additionalProperties", json_or_null_schema(values));
    return schema;
}

cJSON *json_schema_reference(const char *name)
{
    return json_literal("{\"$ref\": \"#/$defs/%s\"}", name);
}

cJSON *json_words_schema(const char *const words[], size_t count)
{
    cJSON *schema = cJSON_CreateObject(), *choices = cJSON_AddArrayToObject(schema, "enum");
    for (size_t i = 0; i < count; i++)
        if (words[i])
            cJSON_AddItemToArray(choices, cJSON_CreateString(words[i]));
    return schema;
}

static cJSON *field_schema(const JsonField *field)
{
    cJSON *schema = field->type ? field->type->schema(field) : cJSON_CreateObject();
    if (!field->required)
        schema = json_or_null_schema(schema);
    if (field->help)
        cJSON_AddStringToObject(schema, "description", field->help);
    return schema;
}

cJSON *json_table_schema(const JsonTable *table)
{
    cJSON *schema = json_literal("{\"type\": \"object\", \"additionalProperties\": false}");
    cJSON *required = cJSON_AddArrayToObject(schema, "required");
    cJSON *properties = json_literal("{\"$schema\": true, \"comment\": true}");
    cJSON_AddItemToObject(schema, "properties", properties);
    for (const JsonField *field = table->fields; field < table->fields + table->count; field++) {
        cJSON_AddItemToObject(properties, field->name, field_schema(field));
        if (field->required)
            cJSON_AddItemToArray(required, cJSON_CreateString(field->name));
    }
    if (!required->child)
        cJSON_DeleteItemFromObject(schema, "required");
    return schema;
}
