#include "editor/draft.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "editor/draft_tree.h"
#include "editor/mend.h"
#include "editor/rewrite.h"
#include "format/level_json.h"
#include "format/pack_argument.h"
#include "format/pack_json.h"
#include "json/patch.h"

/* Opening */

void draft_note_id(DraftEntry *entry)
{
    const JsonAt id = json_root(json_member(entry->json, "levelId"), NULL);
    if (!json_is_given(id.json) || !json_read_text(&id, entry->id, sizeof entry->id))
        snprintf(entry->id, sizeof entry->id, "%zu", entry->position);
}

static void add_entry(Draft *draft, cJSON *json)
{
    DraftEntry *entry = LIST_APPEND(draft);
    *entry = (DraftEntry){json, .position = draft->count};
    draft_note_id(entry);
}

static int by_id(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool has_shared_ids(const Draft *draft)
{
    const char **ids = memory_new(draft->count + 1, sizeof *ids);
    for (size_t i = 0; i < draft->count; i++)
        ids[i] = draft->items[i].id;
    qsort(ids, draft->count, sizeof *ids, by_id);
    bool found = false;
    for (size_t i = 1; i < draft->count; i++)
        found |= strcmp(ids[i - 1], ids[i]) == 0;
    free(ids);
    return found;
}

static void read_body(Draft *draft, Errors *errors)
{
    pack_read_defaults(draft->root, draft->name, &draft->defaults, errors);
    const char *const outer = errors->place;
    errors->place = draft->name;
    const JsonAt root = json_root(draft->root, errors);
    draft->levels = json_member(draft->root, "levels");
    const JsonAt levels = json_child(&root, draft->levels);
    FOR_EACH_JSON (level, &levels)
        if (json_expect_object(&level))
            add_entry(draft, (cJSON *)level.json);
    errors->place = outer;
    draft->had_shared_ids = has_shared_ids(draft);
}

static void read_lone_level(Draft *draft)
{
    draft->levels = cJSON_CreateArray();
    cJSON_AddItemToArray(draft->levels, draft->root);
    add_entry(draft, draft->root);
    draft->root = NULL;
}

static Draft *draft_of(cJSON *root, const char *name)
{
    Draft *draft = memory_new(1, sizeof *draft);
    draft->name = text_copy(name);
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
    if (has_levels)
        pack_read_world(root, name, &(World){0}, errors);
    if (has_levels && pack_json_is_pack(root))
        read_body(draft, errors);
    else if (has_levels)
        read_lone_level(draft);
    if (errors->count == known)
        return draft;
    draft_free(draft);
    return NULL;
}

Draft *draft_open(const char *path, Errors *errors)
{
    size_t size;
    char *text = file_read(path, PACK_SIZE_MAX, &size, errors);
    Draft *draft = text ? draft_parse(text, size, file_label(path), errors) : NULL;
    free(text);
    return draft;
}

Draft *draft_parse(const char *text, size_t size, const char *name, Errors *errors)
{
    return open_tree(json_parse_as_spelled(text, size, name, errors), name, errors);
}

/* Frees the source's name. */
static Draft *open_source(PackSource source, Errors *errors)
{
    const Embedded *file = source.embedded;
    Draft *draft = file ? draft_parse(file->text, file->size, source.name, errors)
                        : draft_open(source.name, errors);
    free(source.name);
    return draft;
}

Draft *draft_open_named(const char *argument, Errors *errors)
{
    PackSource source;
    return pack_locate(argument, &source, errors) ? open_source(source, errors) : NULL;
}

Draft *draft_open_installed(const char *id, Errors *errors)
{
    PackSource source = {0};
    return pack_locate_installed(id, &source, errors) ? open_source(source, errors) : NULL;
}

static void start_pack(Draft *draft, const char *id, const char *title)
{
    draft->root = json_literal("{\"format\": %d}", PACK_FORMAT);
    if (id)
        cJSON_AddStringToObject(draft->root, "packId", id);
    if (title)
        cJSON_AddStringToObject(draft->root, "title", title);
    cJSON_AddItemToObject(draft->root, "levels", draft->levels);
}

Draft *draft_new(const char *id, const char *title)
{
    Draft *draft = draft_of(NULL, id ? id : "pack");
    draft->levels = cJSON_CreateArray();
    start_pack(draft, id, title);
    return draft;
}

void draft_free(Draft *draft)
{
    if (!draft)
        return;
    free(draft->name);
    cJSON_Delete(draft->root ? draft->root : draft->levels);
    form_free(&draft->defaults);
    free(draft->items);
    free(draft);
}

/* The whole pack */

bool draft_defaults_are_readable(const Draft *draft)
{
    const JsonAt defaults = json_root(draft_defaults_json(draft), NULL);
    if (!json_is_given(defaults.json))
        return true;
    LevelForm form;
    const bool ok = form_read_defaults(&defaults, draft->levels, &form);
    form_free(&form);
    return ok;
}

void draft_write_id(const DraftEntry *entry)
{
    level_rewrite_key(entry->json, KEY_LEVEL_ID, level_id_to_json(entry->id));
}

static cJSON *tree_of(const Draft *draft, size_t index)
{
    assert(index < draft->count);
    return draft->items[index].json;
}

static void become_pack(Draft *draft)
{
    if (draft->root)
        return;
    cJSON *level = tree_of(draft, 0);
    start_pack(draft, NULL, NULL);
    json_drop_member(level, json_member(level, "$schema"));
}

World draft_world(const Draft *draft)
{
    World world = {0};
    Errors none = {0}; /* or the draft would not have opened */
    pack_read_world(draft->root, draft->name, &world, &none);
    errors_free(&none);
    return world;
}

char *draft_pack_key(const Draft *draft, const char *key)
{
    char text[sizeof((Pack *)0)->title] = "";
    const JsonAt at = json_root(json_member(draft->root, key), NULL);
    if (cJSON_IsObject(at.json)) {
        FOR_EACH_JSON (member, &at)
            if (!json_is_remark(member.json))
                text_append(text, sizeof text, *text ? ", %s" : "%s", member.json->string);
        text_defuse(text);
    } else if (json_is_given(at.json)) {
        json_read_text(&at, text, sizeof text);
    }
    return text_copy(text);
}

bool draft_set_pack_key(Draft *draft, const char *key, const char *text, Errors *errors)
{
    const JsonField *field = json_table_find(&pack_table, key);
    assert(field && field->type == &json_text_type);
    Pack head = {0};
    if (!json_field_read_alone(field, cJSON_CreateString(text), &head, json_root(NULL, errors)))
        return false;

    become_pack(draft);
    cJSON *member = json_member(draft->root, key), *value = field->type->write(field, &head);
    cJSON *defaults = json_member(draft->root, "defaults");
    if (!value)
        json_drop_member(draft->root, member);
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

const char *draft_id(const Draft *draft, size_t index)
{
    assert(index < draft->count);
    return draft->items[index].id;
}

const char *draft_title(const Draft *draft, size_t index)
{
    const char *title = cJSON_GetStringValue(json_member(draft->items[index].json, "title"));
    return title ? title : "";
}

static size_t count_id(const Draft *draft, const char *id)
{
    size_t count = 0;
    for (size_t i = 0; i < draft->count; i++)
        count += strcmp(draft->items[i].id, id) == 0;
    return count;
}

bool draft_level(const Draft *draft, size_t index, Level *level, Errors *errors)
{
    assert(index < draft->count);
    const DraftEntry *entry = &draft->items[index];
    Errors unread = {0}; /* preparing a level goes by their number */
    const JsonAt at = json_root(entry->json, errors ? errors : &unread);
    const bool ok = level_from_pack_json(&at, &draft->defaults, entry->position, level);
    errors_free(&unread);
    if (draft->had_shared_ids && count_id(draft, entry->id) > 1)
        return errors_add(errors, "duplicate levelId: another level has \"%s\"", entry->id);
    return ok;
}

bool draft_has_key(const Draft *draft, size_t index, const char *key)
{
    return json_is_given(json_member(draft->items[index].json, key));
}

void draft_put(Draft *draft, size_t index, const Level *level)
{
    level_rewrite(tree_of(draft, index), &draft->defaults, draft->items[index].position, level);
    draft_note_id(&draft->items[index]);
}

bool draft_is_legible(const Draft *draft, size_t index)
{
    return level_is_legible(draft->items[index].json, &draft->defaults);
}

void draft_mend(Draft *draft, size_t index)
{
    level_mend(tree_of(draft, index), &draft->defaults);
    draft_note_id(&draft->items[index]);
}

char *draft_symbols(const Draft *draft, size_t index)
{
    return level_symbols(draft->items[index].json);
}

void draft_prune_legend(Draft *draft, size_t index, const char *kept)
{
    level_prune_legend(tree_of(draft, index), kept);
}

bool draft_set(Draft *draft, size_t index, const char *key, const char *text, Errors *errors)
{
    Level level;
    draft_level(draft, index, &level, NULL);
    if (!level_key_set(&level, key, text, errors))
        return false;
    if (strcmp(level.id, draft->items[index].id) != 0 && count_id(draft, level.id))
        return errors_add(errors, "another level has the id \"%s\"", level.id);
    level_clear_faulty_key(tree_of(draft, index), &draft->defaults, (FormKey)form_key_named(key));
    draft_put(draft, index, &level);
    return true;
}

/* The list of levels */

DraftEntry draft_take_out(Draft *draft, size_t index)
{
    assert(index < draft->count);
    const DraftEntry entry = draft->items[index];
    memmove(draft->items + index, draft->items + index + 1,
            (--draft->count - index) * sizeof entry);
    cJSON_DetachItemViaPointer(draft->levels, entry.json);
    return entry;
}

void draft_put_in(Draft *draft, size_t index, DraftEntry entry)
{
    cJSON *next = index < draft->count ? draft->items[index].json : NULL;
    json_insert_member(draft->levels, next, NULL, entry.json);
    *LIST_APPEND(draft) = entry;
    memmove(draft->items + index + 1, draft->items + index,
            (draft->count - 1 - index) * sizeof entry);
    draft->items[index] = entry;
}

void draft_move(Draft *draft, size_t from, size_t to)
{
    assert(from < draft->count && to < draft->count);
    draft_put_in(draft, to, draft_take_out(draft, from));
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
static void add_named(Draft *draft, size_t index, cJSON *json, const char *id)
{
    DraftEntry entry = {json, .position = index + 1};
    if (*id && !count_id(draft, id))
        snprintf(entry.id, sizeof entry.id, "%s", id);
    else
        snprintf(entry.id, sizeof entry.id, "%llu", free_number(draft));
    draft_write_id(&entry);
    draft_put_in(draft, index, entry);
}

bool draft_insert(Draft *draft, size_t index, const Level *level)
{
    assert(index <= draft->count);
    if (draft->count == PACK_LEVEL_MAX)
        return false;
    become_pack(draft);
    add_named(draft, index, cJSON_CreateObject(), level->id);
    Level named = *level;
    memcpy(named.id, draft->items[index].id, sizeof named.id);
    draft_put(draft, index, &named);
    return true;
}

bool draft_copy(Draft *draft, size_t index)
{
    assert(index < draft->count);
    if (draft->count == PACK_LEVEL_MAX)
        return false;
    become_pack(draft);
    add_named(draft, index + 1, cJSON_Duplicate(draft->items[index].json, true), "");
    return true;
}

void draft_remove(Draft *draft, size_t index)
{
    become_pack(draft);
    cJSON_Delete(draft_take_out(draft, index).json);
}
