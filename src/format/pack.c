#include "format/pack.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/spelling.h"
#include "base/text.h"
#include "format/level/form.h"
#include "format/pack_reader.h"

static const JsonField pack_fields[] = {
    {"format", .help = "The version of this format"},
    {"packId", JSON_CHARACTERS(Pack, id, json_text_type),
     .help = "Progress is kept under it; the file's name if absent"},
    {"title", JSON_CHARACTERS(Pack, title, json_text_type), .help = "The pack's name in the menu"},
    {"author", JSON_CHARACTERS(Pack, author, json_text_type), .help = "Who made the pack"},
    {"defaults", .help = "Level keys for every level of a mode that takes them"},
    {"levels", .required = true, .help = "The levels, in the order of play"},
};
const JsonTable pack_table = JSON_TABLE(pack_fields);

/* The head */

/* A slip in "levels" must not turn a pack into a level with unknown keys. */
static bool has_levels(const cJSON *root)
{
    const char *const levels = "levels";
    for (const cJSON *member = root->child; member; member = member->next)
        if (cJSON_IsArray(member) && spelling_nearest(member->string, &levels, 1))
            return true;
    return json_member(root, levels);
}

/* A key of the object that no level has, but a pack does, or NULL. */
static const char *key_of_pack(const cJSON *root)
{
    for (size_t i = 0; i < pack_table.count; i++)
        if (json_member(root, pack_fields[i].name) && form_key_named(pack_fields[i].name) < 0)
            return pack_fields[i].name;
    return NULL;
}

bool pack_json_is_pack(const cJSON *root)
{
    return cJSON_IsObject(root) && (has_levels(root) || key_of_pack(root));
}

static void name_after_file(Pack *pack, const char *name)
{
    const char *slash = strrchr(name, '/'), *file = slash ? slash + 1 : name;
    const char *dot = strrchr(file, '.');
    const bool has_suffix = dot && dot > file && strcasecmp(dot, ".json") == 0;
    const size_t length = has_suffix ? (size_t)(dot - file) : strlen(file);
    snprintf(pack->id, sizeof pack->id, "%.*s", (int)length, file);
    text_defuse(pack->id);
}

/* A later format may mean anything by the other keys, so it is the only fault worth telling. */
static bool is_later_format(const JsonAt *root)
{
    const JsonAt at = json_child(root, json_member(root->json, "format"));
    double format;
    if (!json_is_given(at.json))
        return false;
    const bool is_number = json_as_number(at.json, &format);
    if (is_number && format >= PACK_FORMAT + 1)
        return !json_fault(&at, "%s needs a newer sweetfall; this one reads format %d",
                           json_number_text(format).text, PACK_FORMAT);
    if (!is_number || format != PACK_FORMAT)
        json_must_be(&at, "%d", PACK_FORMAT);
    return false;
}

static size_t read_head(const JsonAt *root, Pack *pack)
{
    if (!cJSON_IsObject(root->json))
        return json_must_be(root, "a level {...} or a pack {\"levels\": [...]}");
    if (!pack_json_is_pack(root->json)) {
        const JsonAt title = json_root(json_member(root->json, "title"), NULL);
        json_read_text(&title, pack->title,
                       sizeof pack->title); /* a fault is the level's to tell */
        return 1;
    }
    if (!has_levels(root->json) && json_member(root->json, "position"))
        return json_fault(root, "this is a record, not a pack; 'sweetfall replay' opens it");
    if (is_later_format(root))
        return 0;
    if (!has_levels(root->json))
        return json_fault(root, "\"%s\" is a key of a pack, but there are no \"levels\"",
                          key_of_pack(root->json));
    json_table_read(root, &pack_table, pack);
    const JsonAt levels = json_child(root, json_member(root->json, "levels"));
    if (!json_is_given(levels.json) || !json_expect_array(&levels, 1, PACK_LEVEL_MAX, "levels"))
        return 0;
    return (size_t)cJSON_GetArraySize(levels.json);
}

size_t pack_read_head(const cJSON *root, const char *name, Pack *pack, Errors *errors)
{
    const char *const outer = errors->place;
    errors->place = name;
    *pack = (Pack){0};
    const JsonAt at = json_root(root, errors);
    const size_t count = read_head(&at, pack);
    errors->place = outer;

    pack->has_id = *pack->id;
    if (!pack->has_id)
        name_after_file(pack, name);
    if (!*pack->title)
        memcpy(pack->title, pack->id, sizeof pack->title);
    return count;
}

void pack_read_defaults(const cJSON *root, const char *name, LevelForm *defaults, Errors *errors)
{
    const char *const outer = errors->place;
    errors->place = name;
    const JsonAt whole = json_root(root, errors);
    const JsonAt at = json_child(&whole, json_member(root, "defaults"));
    if (json_is_given(at.json))
        form_read_defaults(&at, json_member(root, "levels"), defaults);
    errors->place = outer;
}

/* The levels */

bool pack_load(Pack *pack, const char *path, Errors *errors)
{
    cJSON *root = json_load(path, PACK_SIZE_MAX, errors);
    return pack_reader_finish(pack_reader_new(root, file_label(path), errors), pack);
}

bool pack_parse(Pack *pack, const char *text, size_t size, const char *name, Errors *errors)
{
    cJSON *root = json_parse(text, size, name, errors);
    return pack_reader_finish(pack_reader_new(root, name, errors), pack);
}

Level pack_level(const Pack *pack, size_t index)
{
    assert(index < pack->count);
    Level level;
    sparse_read(pack->entries[index].level, &level);
    return level;
}

const char *pack_level_id(const Pack *pack, size_t index)
{
    assert(index < pack->count);
    return pack->entries[index].id;
}

size_t pack_find(const Pack *pack, const char *id)
{
    size_t alike = pack->count;
    for (size_t i = 0; i < pack->count; i++) {
        if (strcmp(pack->entries[i].id, id) == 0)
            return i;
        if (alike == pack->count && strcasecmp(pack->entries[i].id, id) == 0)
            alike = i;
    }
    return alike;
}

void pack_free(Pack *pack)
{
    for (size_t i = 0; i < pack->count; i++) {
        free(pack->entries[i].id);
        free(pack->entries[i].level);
    }
    free(pack->entries);
    free(pack->path);
    *pack = (Pack){0};
}
