/* The changes that an author can make to what is nested, and why one may be refused. */
#include <stdlib.h>
#include <strings.h>

#include "editor/element_uses.h"
#include "editor/nested.h"
#include "editor/nested_write.h"
#include "editor/paint.h"
#include "editor/renaming.h"
#include "editor/value_text.h"
#include "format/level/triggers_json.h"
#include "json/patch.h"

static Origin origin_of(LevelEdit edit, const KeyPath *path)
{
    return nested_origin(edit.draft, edit.index, path);
}

/* Checks */

static bool has_room_for_element(LevelEdit edit)
{
    Level level;
    edit_read(edit, &level);
    int count = 0;
    for (int i = 0; i < level.elements.own_count; i++)
        count += !level.elements.own[i].is_from_library;
    return count < DEFINED_ELEMENT_MAX ||
           errors_add(edit.errors, "a level can define no more than %d elements", count);
}

static bool may_change(LevelEdit edit, const KeyPath *path)
{
    const Origin origin = origin_of(edit, path);
    if (origin == ORIGIN_BUILT_IN)
        return errors_add(edit.errors, "%s is built in; a copy of it can be changed",
                          key_path_element(path));
    return origin != ORIGIN_LIBRARY || has_room_for_element(edit);
}

static bool is_readable(LevelEdit edit, const JsonField *field, const cJSON *value)
{
    LevelForm form;
    const JsonAt level = json_root(edit_json(edit), NULL);
    form_read(&level, &edit.draft->defaults, &form);
    Vocabulary vocabulary;
    vocabulary_of_level(&vocabulary, NULL);
    definitions_add_names(&form.elements, &vocabulary);
    union {
        Element element;
        Drop drop;
        Trigger trigger;
        SourceKeys source;
        Rival rival;
    } unused;
    memset(&unused, 0, sizeof unused);
    const bool ok = json_field_read_alone(field, cJSON_Duplicate(value, true), &unused,
                                          (JsonAt){.errors = edit.errors, .context = &vocabulary});
    form_free(&form);
    return ok;
}

static bool is_free_name(LevelEdit edit, const KeyPath *list, const char *name)
{
    cJSON *alone = cJSON_CreateObject();
    if (json_is_remark(cJSON_AddObjectToObject(alone, name))) {
        cJSON_Delete(alone);
        return errors_add(edit.errors, "the name \"%s\" already means something", name);
    }
    LevelForm form;
    form_blank(&form, MODE_SWAP);
    const bool ok =
        form_read_key_alone(&form, (FormKey)form_key_named(list->steps[0]), alone, edit.errors);
    form_free(&form);
    if (!ok)
        return false;
    const KeyPath path = key_path_to(*list, name);
    edit_read(edit, &form.level);
    const bool is_taken = key_path_is_in_elements(list)
                              ? element_called(&form.level.elements, name) != NULL
                              : nested_is_given(edit.draft, edit.index, &path);
    return !is_taken || errors_add(edit.errors, "the level already has \"%s\"", name);
}

static bool defaults_can_spare(LevelEdit edit, const KeyPath *path)
{
    cJSON *real = edit_json(edit), *trial = cJSON_Duplicate(real, true);
    json_drop_member(key_step_into(trial, path->steps[0]), key_path_follow(trial, path, 0));
    cJSON *const members = real->child;
    real->child = trial->child;
    const bool ok = draft_defaults_are_readable(edit.draft);
    real->child = members;
    cJSON_Delete(trial);
    return ok ||
           errors_add(edit.errors, "the pack's defaults use %s, and only this level defines it",
                      key_path_element(path));
}

static bool may_lose_name(LevelEdit edit, const KeyPath *path)
{
    if (!key_path_element(path))
        return true;
    if (origin_of(edit, path) > ORIGIN_DEFAULTS)
        return errors_add(edit.errors, "%s is not defined in this pack; a copy of it would be",
                          key_path_element(path));
    return defaults_can_spare(edit, path);
}

/* The changes */

static bool reads_as(LevelEdit edit, const KeyPath *path, const char *text)
{
    char *now = nested_text(edit.draft, edit.index, path);
    const bool is_same = strcmp(now, text) == 0;
    free(now);
    return is_same;
}

/* A drop has either a chance or "every". */
static void drop_other_timing(LevelEdit edit, const KeyPath *path)
{
    const KeyPath drop = key_path_parent(path);
    const bool is_chance = strcmp(key_path_last(path), "chance") == 0;
    if (key_shape_at(&drop).table != &drop_table ||
        (!is_chance && strcmp(key_path_last(path), "every") != 0))
        return;
    const KeyPath other = key_path_to(drop, is_chance ? "every" : "chance");
    edit_put(edit, &other, NULL);
}

static bool set(LevelEdit edit, const KeyPath *path, const char *text)
{
    const JsonField *field = key_shape_at(path).field;
    const bool is_reset = !text[strspn(text, " ")];
    if (is_reset ? !nested_is_given(edit.draft, edit.index, path) : reads_as(edit, path, text))
        return true;
    if (is_reset && field->required)
        return errors_add(edit.errors, "%s is needed", field->name);
    cJSON *value = is_reset ? NULL : value_from_text(field, text);
    if (!may_change(edit, path) || (value && !is_readable(edit, field, value))) {
        cJSON_Delete(value);
        return false;
    }
    if (cJSON_IsFalse(value)) { /* as every switch usually is */
        cJSON_Delete(value);
        value = NULL;
    }
    if (key_path_element(path))
        edit_redefine(edit, path, value);
    else
        edit_put(edit, path, value);
    if (!is_reset)
        drop_other_timing(edit, path);
    return true;
}

static bool has_room(LevelEdit edit, const KeyPath *list, int count)
{
    if (key_path_is_in_elements(list))
        return has_room_for_element(edit);
    const JsonTable *table = key_shape_at(list).table;
    const int limit = table == &drop_table      ? DROP_MAX
                      : table == &trigger_table ? TRIGGER_MAX
                                                : SOURCE_NAME_MAX;
    return count < limit ||
           errors_add(edit.errors, "there can be no more than %d %s", limit, key_path_last(list));
}

/* Takes over `entry`. */
static bool add(LevelEdit edit, const KeyPath *list, const char *name, cJSON *entry)
{
    const int count = nested_entries(edit.draft, edit.index, list).count;
    const bool has_names = key_shape_at(list).content == CONTENT_NAMES;
    if (!has_room(edit, list, count) || (has_names && !is_free_name(edit, list, name))) {
        cJSON_Delete(entry);
        return false;
    }
    const KeyPath path = key_path_to(*list, has_names ? name : json_number_text(count + 1).text);
    edit_put(edit, &path, entry);
    return true;
}

static cJSON *new_entry(const KeyPath *list)
{
    if (key_shape_at(list).table == &trigger_table)
        return json_literal("{\"when\": \"clear\", \"every\": 10, \"points\": 500}");
    return key_shape_at(list).table == &drop_table
               ? json_literal("{\"cell\": {\"special\": \"row\"}, \"every\": 10}")
               : cJSON_CreateObject();
}

static int source_called(const Level *level, const char *name)
{
    int source = 0;
    while (source < level->sources.named_count &&
           strcasecmp(level->sources.named[source].name, name) != 0)
        source++;
    return source < level->sources.named_count ? source : -1;
}

static void remove_uses(Level *level, const KeyPath *path)
{
    const char *name = key_path_last(path);
    if (key_path_element(path) && element_called(&level->elements, name))
        element_uses_remove(level, element_named(&level->elements, name));
    const int source = key_path_element(path) ? -1 : source_called(level, name);
    FOR_EACH_SPOT (spot, board_marked_sources(&level->pattern))
        if (source >= 0 && board_source_at(&level->pattern, spot) == SOURCE_NAMED + source)
            paint_cells(&level->pattern, &level->elements, cells_of(spot), (Paint){PAINT_SOURCE, 0},
                        MIRROR_OFF);
}

static bool remove_entry(LevelEdit edit, const KeyPath *path)
{
    if (!may_lose_name(edit, path))
        return false;
    const KeyPath list = key_path_parent(path);
    Level level;
    const bool has_uses = key_shape_at(&list).content == CONTENT_NAMES && edit_read(edit, &level);
    if (has_uses) {
        remove_uses(&level, path);
        draft_put(edit.draft, edit.index, &level);
    }
    edit_put(edit, path, NULL);
    if (has_uses)
        edit_drop_faulty_symbols(edit);
    return true;
}

/* The level's own keys are respelled in place, which keeps their comments and characters. Writing
 * the renamed level then covers what it inherits. */
static bool rename_entry(LevelEdit edit, const KeyPath *path, const char *name)
{
    const KeyPath list = key_path_parent(path);
    const char *old = key_path_last(path);
    Level level;
    if (strcmp(old, name) == 0)
        return true;
    if (!may_lose_name(edit, path) || !is_free_name(edit, &list, name))
        return false;
    const bool is_element = key_path_element(path);
    if (!edit_read(edit, &level) ||
        (is_element ? !element_called(&level.elements, old) : source_called(&level, old) < 0))
        return errors_add(edit.errors, "part of this level cannot be read; fix that first");
    edit_put(edit, path, edit_container(edit, path));
    if (is_element) {
        element_uses_rename(&level, element_named(&level.elements, old), name);
        level_rename_element(edit_json(edit), old, name);
        edit_put(edit, path, NULL);
    } else {
        snprintf(level.sources.named[source_called(&level, old)].name, NAME_SIZE, "%s", name);
        level_rename_source(edit_json(edit), old, name);
    }
    draft_put(edit.draft, edit.index, &level);
    return true;
}

static bool raise_item(LevelEdit edit, const KeyPath *path)
{
    const KeyPath list = key_path_parent(path);
    cJSON *items = edit_container(edit, &list), *item = key_step_into(items, key_path_last(path));
    if (item && item != items->child) {
        cJSON *before = item->prev;
        json_insert_member(items, before, NULL, cJSON_DetachItemViaPointer(items, item));
        edit_put(edit, &list, items);
    } else {
        cJSON_Delete(items);
    }
    return true;
}

bool nested_change(Draft *draft, size_t index, const NestedChange *change, Errors *errors)
{
    const LevelEdit edit = {draft, index, errors};
    const KeyPath *path = &change->path, parent = key_path_parent(path);
    switch (change->verb) {
    case NESTED_SET:
        return set(edit, path, change->text);
    case NESTED_ADD:
        return add(edit, path, change->text, new_entry(path));
    case NESTED_COPY:
        return add(edit, &parent, change->text, edit_container(edit, path));
    case NESTED_RENAME:
        return rename_entry(edit, path, change->text);
    case NESTED_REMOVE:
        return remove_entry(edit, path);
    case NESTED_RAISE:
        return raise_item(edit, path);
    }
    return false;
}
