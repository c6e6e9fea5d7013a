#include "format/schema.h"

#include "format/expedition_json.h"
#include "format/level/element_library.h"
#include "format/level/form.h"
#include "format/pack_json.h"
#include "format/world_json.h"
#include "modes/modes.h"
#include "json/schema.h"
#include "json/tidy.h"

/* A level of one mode: the keys of the others can only be null. */
static cJSON *mode_schema(ModeId mode)
{
    cJSON *schema = cJSON_CreateObject(),
          *properties = cJSON_AddObjectToObject(schema, "properties");
    for (FormKey key = 0; key <= KEY_FINAL; key++)
        if (!form_key_fits(key, mode))
            cJSON_AddItemToObject(properties, form_table.fields[key].name,
                                  json_literal("{\"type\": \"null\"}"));
    return schema;
}

/* The condition that an object names its mode as `value`, which is JSON. */
static cJSON *names_mode(cJSON *value)
{
    cJSON *schema = json_literal("{\"type\": \"object\", \"required\": [\"mode\"]}");
    cJSON *mode = cJSON_AddObjectToObject(cJSON_AddObjectToObject(schema, "properties"), "mode");
    cJSON_AddItemToObject(mode, "const", value);
    return schema;
}

static cJSON *if_then(cJSON *condition, cJSON *consequence)
{
    cJSON *schema = cJSON_CreateObject();
    cJSON_AddItemToObject(schema, "if", condition);
    cJSON_AddItemToObject(schema, "then", consequence);
    return schema;
}

static cJSON *level_schema(void)
{
    cJSON *schema = json_schema_reference("keys"), *rules = cJSON_AddArrayToObject(schema, "allOf");
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        cJSON_AddItemToArray(rules, if_then(names_mode(cJSON_CreateString(mode_names[mode])),
                                            json_schema_reference(mode_names[mode])));
    cJSON_AddItemToArray(rules, if_then(names_mode(cJSON_CreateNull()),
                                        json_schema_reference(mode_names[MODE_SWAP])));
    return schema;
}

/* What holds for a level that leaves its mode to the defaults. */
static cJSON *unnamed_level_schema(ModeId mode)
{
    return if_then(json_literal("{\"not\": {\"required\": [\"mode\"]}}"),
                   json_schema_reference(mode_names[mode]));
}

/* The same for all a pack's levels, by whichever mode from `mode` down its defaults name. */
static cJSON *default_mode_schema(ModeId mode)
{
    cJSON *levels = cJSON_CreateObject();
    cJSON_AddItemToObject(
        cJSON_AddObjectToObject(cJSON_AddObjectToObject(levels, "properties"), "levels"), "items",
        unnamed_level_schema(mode));
    if (mode == MODE_SWAP)
        return levels;
    cJSON *condition = json_literal("{\"required\": [\"defaults\"]}");
    cJSON_AddItemToObject(cJSON_AddObjectToObject(condition, "properties"), "defaults",
                          names_mode(cJSON_CreateString(mode_names[mode])));
    cJSON *schema = if_then(condition, levels);
    cJSON_AddItemToObject(schema, "else", default_mode_schema(mode - 1));
    return schema;
}

static void describe_key(cJSON *pack, const char *name, cJSON *schema)
{
    cJSON_AddStringToObject(schema, "description", json_table_find(&pack_table, name)->help);
    cJSON_ReplaceItemInObject(json_member(pack, "properties"), name, schema);
}

static cJSON *pack_schema(void)
{
    cJSON *schema = json_table_schema(&pack_table);
    cJSON *defaults = json_schema_reference("keys");
    cJSON_AddItemToObject(defaults, "properties",
                          json_literal("{\"levelId\": {\"type\": \"null\"}}"));
    describe_key(schema, "format", json_literal("{\"enum\": [%d, null]}", PACK_FORMAT));
    describe_key(schema, "defaults", json_or_null_schema(defaults));
    describe_key(schema, "world", json_or_null_schema(json_table_schema(&world_table)));
    describe_key(schema, "expedition", json_or_null_schema(expedition_schema()));
    describe_key(schema, "levels",
                 json_array_schema(json_schema_reference("level"), 1, PACK_LEVEL_MAX));
    cJSON_AddItemToArray(cJSON_AddArrayToObject(schema, "allOf"),
                         default_mode_schema(MODE_COUNT - 1));
    return schema;
}

/* A pack may give a name of the library another meaning. */
static cJSON *any_cell_schema(void)
{
    Vocabulary vocabulary;
    vocabulary_of_level(&vocabulary, NULL);
    for (size_t i = 0; i < element_library()->count; i++)
        vocabulary_add(&vocabulary, element_library()->items[i].name, NULL);
    return cell_schema(&vocabulary);
}

char *schema_text(void)
{
    cJSON *schema =
        json_literal("{\"$schema\": \"https://json-schema.org/draft/2020-12/schema\","
                     "\"title\": \"A sweetfall level or pack: see sweetfall-levels(5)\","
                     "\"if\": {\"required\": [\"levels\"]}}");
    cJSON_AddItemToObject(schema, "then", json_schema_reference("pack"));
    cJSON *lone = json_schema_reference("level");
    cJSON_AddItemToArray(cJSON_AddArrayToObject(lone, "allOf"), unnamed_level_schema(MODE_SWAP));
    cJSON_AddItemToObject(schema, "else", lone);

    cJSON *parts = cJSON_AddObjectToObject(schema, "$defs");
    cJSON_AddItemToObject(parts, "pack", pack_schema());
    cJSON_AddItemToObject(parts, "level", level_schema());
    cJSON_AddItemToObject(parts, "keys", json_table_schema(&form_table));
    cJSON_AddItemToObject(parts, "cell", any_cell_schema());
    for (ModeId mode = 0; mode < MODE_COUNT; mode++)
        cJSON_AddItemToObject(parts, mode_names[mode], mode_schema(mode));

    char *text = json_tidy(schema);
    cJSON_Delete(schema);
    return text;
}
