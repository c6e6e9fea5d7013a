#include "editor/key_path.h"

#include <assert.h>
#include <stdlib.h>

#include "format/level/element_json.h"
#include "format/level/form.h"
#include "format/level/triggers_json.h"

KeyPath key_path_to(KeyPath path, const char *step)
{
    assert(path.depth < KEY_PATH_MAX);
    snprintf(path.steps[path.depth++], NAME_SIZE, "%s", step);
    return path;
}

KeyPath key_path_cut(KeyPath path, int depth)
{
    path.depth = MIN(path.depth, depth);
    return path;
}

KeyPath key_path_of_element(const char *name)
{
    return key_path_to(key_path_to((KeyPath){0}, form_table.fields[KEY_ELEMENTS].name), name);
}

bool key_path_is_in_elements(const KeyPath *path)
{
    return path->depth && form_key_named(path->steps[0]) == KEY_ELEMENTS;
}

const char *key_path_element(const KeyPath *path)
{
    return path->depth > 1 && key_path_is_in_elements(path) ? path->steps[1] : NULL;
}

KeyShape key_shape_of(const JsonField *field)
{
    static const struct {
        const JsonType *type;
        KeyContent content;
        const JsonTable *table;
    } nestings[] = {
        {&definitions_type, CONTENT_NAMES, &element_table},
        {&effect_type, CONTENT_KEYS, &effect_table},
        {&trick_type, CONTENT_KEYS, &effect_table},
        {&sources_type, CONTENT_NAMES, &source_table},
        {&drops_type, CONTENT_ITEMS, &drop_table},
        {&triggers_type, CONTENT_ITEMS, &trigger_table},
    };
    for (size_t i = 0; i < COUNT_OF(nestings); i++)
        if (nestings[i].type == field->type)
            return (KeyShape){nestings[i].content, field, nestings[i].table};
    return (KeyShape){field->table ? CONTENT_KEYS : CONTENT_VALUE, field, field->table};
}

KeyShape key_shape_at(const KeyPath *path)
{
    KeyShape shape = {CONTENT_KEYS, NULL, &form_table};
    for (int i = 0; i < path->depth; i++)
        if (shape.content == CONTENT_KEYS)
            shape = key_shape_of(json_table_find(shape.table, path->steps[i]));
        else
            shape.content = CONTENT_KEYS;
    return shape;
}

cJSON *key_step_into(const cJSON *json, const char *step)
{
    if (cJSON_IsArray(json))
        return cJSON_GetArrayItem(json, (int)strtol(step, NULL, 10) - 1);
    return cJSON_IsObject(json) ? json_member(json, step) : NULL;
}

cJSON *key_path_follow(const cJSON *json, const KeyPath *path, int from)
{
    for (int i = from; i < path->depth; i++)
        json = key_step_into(json, path->steps[i]);
    return (cJSON *)json;
}
