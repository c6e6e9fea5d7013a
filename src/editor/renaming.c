#include "editor/renaming.h"

#include <stdlib.h>

#include "base/text.h"
#include "editor/rewrite.h"
#include "json/patch.h"

static void rename_member(cJSON *object, const char *old, const char *name)
{
    cJSON *member = cJSON_IsObject(object) ? json_member(object, old) : NULL;
    if (!member)
        return;
    json_drop_member(object, json_member(object, name)); /* a null, which cancelled that name */
    free(member->string);
    member->string = text_copy(name);
}

static void rename_value(cJSON *object, const char *key, const char *old, const char *name)
{
    cJSON *member = cJSON_IsObject(object) ? json_member(object, key) : NULL;
    if (member && cJSON_IsString(member) && json_is_word(member->valuestring, old))
        json_replace_member(object, member, cJSON_CreateString(name));
}

/* In an entry of a key, and in all that it holds. */
static void rename_in_entry(cJSON *json, bool is_cell, const char *old, const char *name)
{
    if (is_cell)
        rename_member(json, old, name);
    rename_value(json, is_cell ? "piece" : "type", old, name);
    rename_value(json, "countsAs", old, name);
    rename_value(json, "hit", old, name);
    for (cJSON *part = json->child; part; part = part->next) {
        const char *key = part->string ? part->string : "";
        if (!part->string || !json_is_remark(part))
            rename_in_entry(part, json_is_word(key, "cell") || json_is_word(key, "place"), old,
                            name);
    }
}

void level_rename_element(cJSON *json, const char *old, const char *name)
{
    static const FormKey keys[] = {KEY_ELEMENTS, KEY_LEGEND, KEY_OBSTACLES, KEY_DROPS,
                                   KEY_SOURCES,  KEY_GOALS,  KEY_RIVAL,     KEY_TRIGGERS};
    rename_member(level_member(json, KEY_ELEMENTS), old, name);
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const cJSON *entries = level_member(json, keys[i]);
        for (cJSON *entry = entries ? entries->child : NULL; entry; entry = entry->next)
            if (!entry->string || !json_is_remark(entry))
                rename_in_entry(entry, keys[i] == KEY_LEGEND, old, name);
    }
}

void level_rename_source(cJSON *json, const char *old, const char *name)
{
    const cJSON *legend = level_member(json, KEY_LEGEND);
    rename_member(level_member(json, KEY_SOURCES), old, name);
    for (cJSON *cell = legend ? legend->child : NULL; cell; cell = cell->next)
        rename_value(cell, "source", old, name);
}
