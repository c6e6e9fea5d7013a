#include "json/table.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

bool json_table_sort(const JsonAt *at, const JsonTable *table, const cJSON *members[])
{
    assert(table->count <= JSON_FIELD_MAX);
    const char *names[JSON_FIELD_MAX];
    for (size_t i = 0; i < table->count; i++)
        names[i] = table->fields[i].name;
    return json_sort_members(at, names, table->count, members);
}

bool json_table_read(const JsonAt *at, const JsonTable *table, void *object)
{
    if (!json_expect_object(at))
        return false;
    const cJSON *members[JSON_FIELD_MAX];
    bool ok = json_table_sort(at, table, members);
    for (size_t i = 0; i < table->count; i++) {
        const JsonField *field = &table->fields[i];
        const JsonAt member = json_child(at, members[i]);
        if (json_is_given(member.json))
            ok &= !field->type || field->type->read(&member, field, object);
        else if (field->required)
            ok = json_fault_in(at, "key \"%s\" is missing", field->name);
    }
    return ok;
}

static bool refuse_stray(const JsonAt *at, const JsonField *field, void *object)
{
    (void)object;
    return json_fault_in(at->parent, "key \"%s\" belongs in %s", field->name, field->help);
}

bool json_table_read_outer(const JsonAt *at, const JsonTable *table, void *object,
                           const JsonTable *inner, const char *where)
{
    static const JsonType stray_type = {.read = refuse_stray};
    JsonField fields[JSON_FIELD_MAX];
    size_t count = table->count;
    assert(count + inner->count <= JSON_FIELD_MAX);
    memcpy(fields, table->fields, count * sizeof *fields);
    for (const JsonField *field = inner->fields; field < inner->fields + inner->count; field++)
        if (json_member(at->json, field->name) && !json_table_find(table, field->name))
            fields[count++] = (JsonField){field->name, &stray_type, .help = where};
    return json_table_read(at, &(JsonTable){fields, count}, object);
}

const JsonField *json_table_find(const JsonTable *table, const char *name)
{
    for (size_t i = 0; i < table->count; i++)
        if (json_is_word(name, table->fields[i].name))
            return &table->fields[i];
    return NULL;
}

bool json_field_read_alone(const JsonField *field, cJSON *value, void *object, JsonAt root)
{
    cJSON *holder = cJSON_CreateObject();
    cJSON_AddItemToObject(holder, field->name, value);
    root.json = holder;
    const JsonAt at = json_child(&root, value);
    const bool ok = field->type->read(&at, field, object);
    cJSON_Delete(holder);
    return ok;
}

static bool is_usual(const JsonField *field, const void *object, const void *usual)
{
    return usual && field->size && !field->required &&
           memcmp(json_field_of(field, object), json_field_of(field, usual), field->size) == 0;
}

cJSON *json_table_write(const JsonTable *table, const void *object, const void *usual)
{
    cJSON *json = cJSON_CreateObject();
    for (const JsonField *field = table->fields; field < table->fields + table->count; field++) {
        const bool is_wanted = field->type && !is_usual(field, object, usual);
        cJSON *value = is_wanted ? field->type->write(field, object) : NULL;
        if (value)
            cJSON_AddItemToObject(json, field->name, value);
    }
    return json;
}

cJSON *json_table_write_list(const JsonTable *table, const void *items, size_t size, int count,
                             const void *usual)
{
    cJSON *list = count ? cJSON_CreateArray() : NULL;
    for (const char *item = items; count-- > 0; item += size)
        cJSON_AddItemToArray(list, json_table_write(table, item, usual));
    return list;
}

cJSON *json_unless_empty(cJSON *object)
{
    if (object->child)
        return object;
    cJSON_Delete(object);
    return NULL;
}
