#include "store/draft.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "store/json_patch.h"
#include "store/json_tidy.h"
#include "store/level/rewrite.h"
#include "store/level_json.h"
#include "store/level_keys.h"
#include "store/pack_json.h"

/* Spares walking the tree's list, and reading each level, to find one by index or id. */
typedef struct {
    cJSON *json;
    char id[sizeof((Level *)0)->id];
} Entry;

struct Draft {
    char *name;
    cJSON *root;
    cJSON *levels; /* NULL while the root is the only level */
    LevelForm defaults;
    Entry *items;
    size_t count, capacity;
};

/* Opening */

static void note_id(Entry *entry, size_t index)
{
    Errors ignored = {0};
    const JsonAt id = json_root(json_member(entry->json, "levelId"), &ignored);
    if (!json_is_given(id.json) || !json_read_text(&id, entry->id, sizeof entry->id))
        snprintf(entry->id, sizeof entry->id, "%zu", index + 1);
    errors_free(&ignored);
}

static void add_entry(Draft *draft, cJSON *json)
{
    Entry *entry = LIST_APPEND(draft);
    entry->json = json;
    note_id(entry, draft->count - 1);
}

static void read_body(Draft *draft, Errors *errors)
{
    const char *const outer = errors->place;
    errors->place = draft->name;
    const JsonAt root = json_root(draft->root, errors);
    const JsonAt defaults = json_child(&root, json_member(draft->root, "defaults"));
    if (json_is_given(defaults.json))
        form_read_defaults(&defaults, &draft->defaults);
    draft->levels = json_member(draft->root, "levels");
    const JsonAt levels = json_child(&root, draft->levels);
    FOR_EACH_JSON (level, &levels)
        if (json_expect_object(&level))
            add_entry(draft, (cJSON *)level.json);
    errors->place = outer;
}

static Draft *draft_of(cJSON *root, const char *name)
{
    Draft *draft = memory_new(1, sizeof *draft);
    draft->name = text_format("%s", name);
    draft->root = root;
    return draft;
}

/* Takes over `root`, which is NULL if it could not be parsed. */
static Draft *open_tree(cJSON *root, const char *name, Errors *errors)
{
    if (!root)
        return NULL;
    Draft *draft = draft_of(root, name);
    const size_t known = errors->count;
    const bool has_levels = pack_read_head(root, name, &(Pack){0}, errors) > 0;
    if (has_levels && pack_json_is_pack(root))
        read_body(draft, errors);
    else if (has_levels)
        add_entry(draft, root);
    if (errors->count == known)
        return draft;
    draft_free(draft);
    return NULL;
}

Draft *draft_open(const char *path, Errors *errors)
{
    return open_tree(json_load(path, PACK_SIZE_MAX, errors), file_label(path), errors);
}

Draft *draft_parse(const char *text, size_t size, const char *name, Errors *errors)
{
    return open_tree(json_parse(text, size, name, errors), name, errors);
}

static void start_pack(Draft *draft, const char *id, const char *title)
{
    draft->root = json_literal("{\"format\": %d}", PACK_FORMAT);
    if (id)
        cJSON_AddStringToObject(draft->root, "packId", id);
    if (title)
        cJSON_AddStringToObject(draft->root, "title", title);
    draft->levels = cJSON_AddArrayToObject(draft->root, "levels");
}

Draft *draft_new(const char *id, const char *title)
{
    Draft *draft = draft_of(NULL, id ? id : "pack");
    start_pack(draft, id, title);
    return draft;
}

void draft_free(Draft *draft)
{
    if (!draft)
        return;
    free(draft->name);
    cJSON_Delete(draft->root);
    form_free(&draft->defaults);
    free(draft->items);
    free(draft);
}

/* The whole pack */

char *draft_text(const Draft *draft)
{
    return json_tidy(draft->root);
}

bool draft_pack(const Draft *draft, Pack *pack, Errors *errors)
{
    return pack_from_json(pack, draft->root, draft->name, errors);
}

static void become_pack(Draft *draft)
{
    if (draft->levels)
        return;
    cJSON *level = draft->root;
    start_pack(draft, NULL, NULL);
    cJSON_AddItemToArray(draft->levels, level);
    cJSON_Delete(cJSON_DetachItemViaPointer(level, json_member(level, "$schema")));
}

bool draft_set_pack_key(Draft *draft, const char *key, const char *text, Errors *errors)
{
    const JsonField *field = json_table_find(&pack_table, key);
    assert(field && field->type == &json_text_type);
    Pack head = {0};
    if (!json_field_read_alone(field, cJSON_CreateString(text), &head, errors))
        return false;

    become_pack(draft);
    cJSON *member = json_member(draft->root, key), *value = field->type->write(field, &head);
    cJSON *defaults = json_member(draft->root, "defaults");
    if (!value)
        cJSON_Delete(cJSON_DetachItemViaPointer(draft->root, member));
    else if (member)
        json_replace_member(draft->root, member, value);
    else
        json_insert_member(draft->root, defaults ? defaults : draft->levels, field->name, value);
    return true;
}

/* One level */

size_t draft_count(const Draft *draft)
{
    return draft->count;
}

bool draft_level(const Draft *draft, size_t index, Level *level, Errors *errors)
{
    assert(index < draft->count);
    const JsonAt at = json_root(draft->items[index].json, errors);
    return level_from_pack_json(&at, &draft->defaults, index + 1, level);
}

void draft_put(Draft *draft, size_t index, const Level *level)
{
    assert(index < draft->count);
    level_rewrite(draft->items[index].json, &draft->defaults, index + 1, level);
    note_id(&draft->items[index], index);
}

static bool has_id(const Draft *draft, const char *id)
{
    for (size_t i = 0; i < draft->count; i++)
        if (strcmp(draft->items[i].id, id) == 0)
            return true;
    return false;
}

bool draft_set(Draft *draft, size_t index, const char *key, const char *text, Errors *errors)
{
    Level level;
    Errors ignored = {0};
    draft_level(draft, index, &level, &ignored);
    errors_free(&ignored);
    if (!level_key_set(&level, key, text, errors))
        return false;
    if (strcmp(level.id, draft->items[index].id) != 0 && has_id(draft, level.id))
        return errors_add(errors, "another level has the id \"%s\"", level.id);
    level_clear_faulty_key(draft->items[index].json, &draft->defaults,
                           (FormKey)form_key_named(key));
    draft_put(draft, index, &level);
    return true;
}

/* The list of levels */

static void write_id(Entry *entry)
{
    level_rewrite_key(entry->json, KEY_LEVEL_ID, level_id_to_json(entry->id));
}

void draft_move(Draft *draft, size_t from, size_t to)
{
    assert(from < draft->count && to < draft->count);
    if (from == to)
        return;
    Entry *items = draft->items;
    for (size_t i = MIN(from, to); i <= MAX(from, to); i++)
        if (!json_is_given(json_member(items[i].json, "levelId")))
            write_id(&items[i]);

    const Entry moved = items[from];
    memmove(items + from, items + from + 1, (draft->count - 1 - from) * sizeof *items);
    memmove(items + to + 1, items + to, (draft->count - 1 - to) * sizeof *items);
    items[to] = moved;
    cJSON_DetachItemViaPointer(draft->levels, moved.json);
    json_insert_member(draft->levels, to + 1 < draft->count ? items[to + 1].json : NULL, NULL,
                       moved.json);
}

/* One more than the highest in use. */
static unsigned long long free_number(const Draft *draft)
{
    unsigned long long highest = draft->count;
    for (size_t i = 0; i < draft->count; i++)
        if (form_id_is_number(draft->items[i].id))
            highest = MAX(highest, strtoull(draft->items[i].id, NULL, 10));
    return highest + 1;
}

/* Takes over `json`. */
static Entry *append(Draft *draft, cJSON *json, const char *id)
{
    Entry entry = {.json = json};
    if (*id && !has_id(draft, id))
        snprintf(entry.id, sizeof entry.id, "%s", id);
    else
        snprintf(entry.id, sizeof entry.id, "%llu", free_number(draft));
    write_id(&entry);
    cJSON_AddItemToArray(draft->levels, json);
    *LIST_APPEND(draft) = entry;
    return &draft->items[draft->count - 1];
}

bool draft_insert(Draft *draft, size_t index, const Level *level)
{
    if (draft->count == PACK_LEVEL_MAX)
        return false;
    become_pack(draft);
    Level named = *level;
    memcpy(named.id, append(draft, cJSON_CreateObject(), level->id)->id, sizeof named.id);
    draft_put(draft, draft->count - 1, &named);
    draft_move(draft, draft->count - 1, index);
    return true;
}

bool draft_copy(Draft *draft, size_t index)
{
    assert(index < draft->count);
    if (draft->count == PACK_LEVEL_MAX)
        return false;
    become_pack(draft);
    append(draft, cJSON_Duplicate(draft->items[index].json, true), "");
    draft_move(draft, draft->count - 1, index + 1);
    return true;
}

void draft_remove(Draft *draft, size_t index)
{
    become_pack(draft);
    draft_move(draft, index, draft->count - 1);
    cJSON_Delete(cJSON_DetachItemViaPointer(draft->levels, draft->items[--draft->count].json));
}
