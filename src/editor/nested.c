#include "editor/nested.h"

#include <stdlib.h>
#include <strings.h>

#include "base/text.h"
#include "editor/draft_tree.h"
#include "editor/value_text.h"
#include "format/level/element_json.h"
#include "format/level/rival_json.h"
#include "json/patch.h"

/* Elements are inherited name by name, and the other keys whole. */
static KeyPath inherited_part(const KeyPath *path)
{
    return key_path_cut(*path, key_path_is_in_elements(path) ? 2 : 1);
}

static const cJSON *written_in(const Draft *draft, size_t index, Origin origin)
{
    return origin == ORIGIN_LEVEL ? draft->items[index].json : draft_defaults_json(draft);
}

Origin nested_origin(const Draft *draft, size_t index, const KeyPath *path)
{
    const KeyPath part = inherited_part(path);
    const cJSON *level = written_in(draft, index, ORIGIN_LEVEL);
    const cJSON *own = key_path_follow(level, &part, 0);
    const bool is_cancelled = own || cJSON_IsNull(key_step_into(level, part.steps[0]));
    if (json_is_given(own))
        return ORIGIN_LEVEL;
    if (!is_cancelled && json_is_given(key_path_follow(draft_defaults_json(draft), &part, 0)))
        return ORIGIN_DEFAULTS;
    const char *name = key_path_element(path);
    if (name && element_library_find(name))
        return ORIGIN_LIBRARY;
    return name && element_named(NULL, name) != ELEMENT_NONE ? ORIGIN_BUILT_IN : ORIGIN_NONE;
}

cJSON *nested_copy(const Draft *draft, size_t index, const KeyPath *path)
{
    const Origin origin = nested_origin(draft, index, path);
    if (origin == ORIGIN_NONE)
        return NULL;
    if (origin <= ORIGIN_DEFAULTS)
        return cJSON_Duplicate(key_path_follow(written_in(draft, index, origin), path, 0), true);
    const char *name = key_path_element(path);
    cJSON *definition =
        element_to_json(origin == ORIGIN_LIBRARY ? element_library_find(name)
                                                 : element_of(NULL, element_named(NULL, name)));
    cJSON *copy = cJSON_Duplicate(key_path_follow(definition, path, 2), true);
    cJSON_Delete(definition);
    return copy;
}

bool nested_is_given(const Draft *draft, size_t index, const KeyPath *path)
{
    cJSON *json = nested_copy(draft, index, path);
    const bool is_given = json_is_given(json);
    cJSON_Delete(json);
    return is_given;
}

/* Entries */

static void add_entry(Entries *entries, const char *step)
{
    for (int i = 0; i < entries->count; i++)
        if (strcasecmp(entries->steps[i], step) == 0)
            return;
    if (entries->count < ENTRY_MAX && strlen(step) < NAME_SIZE)
        snprintf(entries->steps[entries->count++], NAME_SIZE, "%s", step);
}

static void add_entries_of(Entries *entries, const cJSON *json, KeyContent content)
{
    if (content == CONTENT_ITEMS ? !cJSON_IsArray(json) : !cJSON_IsObject(json))
        return;
    for (const cJSON *each = json->child; each; each = each->next)
        if (content == CONTENT_ITEMS)
            add_entry(entries, json_number_text(entries->count + 1).text);
        else if (json_is_given(each) && !json_is_remark(each))
            add_entry(entries, each->string);
}

static Entries list_elements(const Draft *draft, size_t index, const KeyPath *path)
{
    Entries all = {0}, sorted = {0};
    for (Origin origin = ORIGIN_LEVEL; origin <= ORIGIN_DEFAULTS; origin++)
        add_entries_of(&all, key_path_follow(written_in(draft, index, origin), path, 0),
                       CONTENT_NAMES);
    for (size_t i = 0; i < element_library()->count; i++)
        add_entry(&all, element_library()->items[i].name);
    for (ElementId id = 0; id < built_in_element_count; id++)
        add_entry(&all, built_in_elements[id].name);
    for (Origin origin = ORIGIN_LEVEL; origin < ORIGIN_NONE; origin++)
        for (int i = 0; i < all.count; i++) {
            const KeyPath each = key_path_to(*path, all.steps[i]);
            if (nested_origin(draft, index, &each) == origin)
                add_entry(&sorted, all.steps[i]);
        }
    return sorted;
}

Entries nested_entries(const Draft *draft, size_t index, const KeyPath *path)
{
    if (key_path_is_in_elements(path))
        return list_elements(draft, index, path);
    Entries entries = {0};
    cJSON *json = nested_copy(draft, index, path);
    add_entries_of(&entries, json, key_shape_at(path).content);
    cJSON_Delete(json);
    return entries;
}

/* Text */

static cJSON *names_defined(const Draft *draft, size_t index, const KeyPath *path)
{
    const Entries entries = nested_entries(draft, index, path);
    cJSON *names = NULL;
    for (int i = 0; i < entries.count; i++) {
        const KeyPath each = key_path_to(*path, entries.steps[i]);
        if (nested_origin(draft, index, &each) > ORIGIN_DEFAULTS)
            continue;
        names = names ? names : cJSON_CreateArray();
        cJSON_AddItemToArray(names, cJSON_CreateString(entries.steps[i]));
    }
    return names;
}

/* That of an element's key can depend on its other keys. */
static cJSON *usual_value(const Draft *draft, size_t index, const KeyPath *path)
{
    const KeyShape shape = key_shape_at(path);
    if (shape.content != CONTENT_VALUE)
        return NULL;
    if (!key_path_element(path) || path->depth != 3)
        return shape.field->type == &json_switch_type ? cJSON_CreateFalse() : NULL;
    Level level;
    draft_level(draft, index, &level, NULL);
    const char *name = key_path_element(path);
    const ElementId id = element_named(&level.elements, name);
    const Element *element =
        id == ELEMENT_NONE ? element_library_find(name) : element_of(&level.elements, id);
    return element ? shape.field->type->write(shape.field, element) : NULL;
}

char *nested_text(const Draft *draft, size_t index, const KeyPath *path)
{
    cJSON *json = key_shape_at(path).content == CONTENT_NAMES ? names_defined(draft, index, path)
                                                              : nested_copy(draft, index, path);
    if (!json_is_given(json)) {
        cJSON_Delete(json);
        json = usual_value(draft, index, path);
    }
    if (key_path_element(path) && path->depth == 2) {
        json_drop_member(json, key_step_into(json, "look"));
        json_drop_member(json, key_step_into(json, "help"));
    }
    if (key_shape_at(path).table == &rival_table) {
        json_drop_member(json, key_step_into(json, "lines"));
        json_drop_member(json, key_step_into(json, "portrait"));
    }
    char *text = value_to_text(json);
    cJSON_Delete(json);
    return text;
}
