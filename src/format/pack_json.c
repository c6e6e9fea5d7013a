#include "format/pack_json.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/spelling.h"
#include "base/text.h"
#include "format/level_json.h"
#include "format/world_json.h"
#include "json/name.h"
#include "json/patch.h"

static const JsonField pack_fields[] = {
    {"format", .help = "The version of this format"},
    {"packId", JSON_CHARACTERS(Pack, id, json_text_type),
     .help = "Progress is kept under it; the file's name if absent"},
    {"title", JSON_CHARACTERS(Pack, title, json_text_type), .help = "The pack's name in the menu"},
    {"author", JSON_CHARACTERS(Pack, author, json_text_type), .help = "Who made the pack"},
    {"defaults", .help = "Level keys for every level of a mode that takes them"},
    {"world", .help = "The scenery, map, character and picture that go with the levels"},
    {"expedition", .help = "Makes the levels the boards of an expedition"},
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
    json_table_read_outer(root, &pack_table, pack, &form_table, "\"defaults\", or in a level");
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

bool pack_read_world(const cJSON *root, const char *name, World *world, Errors *errors)
{
    const JsonAt whole = json_root(root, errors);
    const JsonAt at = json_child(&whole, json_member(root, "world"));
    if (!json_is_given(at.json))
        return false;
    const char *const outer = errors->place;
    errors->place = name;
    json_table_read(&at, &world_table, world);
    errors->place = outer;
    return true;
}

/* The levels */

/* "pack.json: levels[3] (jam-jar)", for the caller to free. */
static char *place_of(const char *name, size_t index, const cJSON *level)
{
    const cJSON *id = json_member(level, "levelId");
    if (cJSON_IsString(id) && *id->valuestring)
        return text_format("%s: levels[%zu] (%.64s)", name, index, id->valuestring);
    if (cJSON_IsNumber(id))
        return text_format("%s: levels[%zu] (%s)", name, index,
                           json_number_text(id->valuedouble).text);
    return text_format("%s: levels[%zu]", name, index);
}

static int by_id(const void *a, const void *b)
{
    const PackEntry *one = *(const PackEntry *const *)a, *other = *(const PackEntry *const *)b;
    const int order = strcmp(one->id, other->id);
    return order ? order : (one > other) - (one < other);
}

static void report_repeated_ids(const Pack *pack, Errors *errors)
{
    const PackEntry **sorted = memory_new(pack->count, sizeof(const PackEntry *));
    for (size_t i = 0; i < pack->count; i++)
        sorted[i] = &pack->entries[i];
    qsort(sorted, pack->count, sizeof(const PackEntry *), by_id);
    for (size_t first = 0, i = 1; i < pack->count && !errors_are_enough(errors); i++) {
        if (strcmp(sorted[i]->id, sorted[first]->id) != 0)
            first = i;
        else
            errors_add(errors, "levels[%td] (%s): duplicate levelId: levels[%td] has the same",
                       sorted[i] - pack->entries, sorted[i]->id, sorted[first] - pack->entries);
    }
    free(sorted);
}

/* `defaults` may be NULL. */
static void add_level(Pack *pack, const cJSON *json, const LevelForm *defaults, const char *place,
                      Errors *errors)
{
    const char *const outer = errors->place;
    errors->place = place;
    const JsonAt at = json_root(json, errors);
    LevelForm form;
    level_read_in_form(&at, defaults, pack->count + 1, &form);
    const Level *level = &form.level;
    errors->place = outer;
    pack->levels_hash = json_hash_in_any_order(pack->levels_hash, json);
    const Sparse *first =
        pack->count ? pack->entries[0].level : NULL; /* the rest are much like it */
    pack->entries[pack->count++] = (PackEntry){
        text_copy(level->id), sparse_new(level, sizeof *level, first), level_has_goal(level)};
}

static void unfold_levels(cJSON *root)
{
    cJSON *levels = json_member(root, "levels");
    for (cJSON *level = levels->child; level; level = level->next)
        level = json_unfold(levels, level);
}

/* NULL if there are none. Few name what only their levels define, and so need those at hand. */
static LevelForm *new_defaults(cJSON *root, const char *name, Errors *errors)
{
    const JsonAt quiet = json_root(json_member(root, "defaults"), NULL);
    if (!json_is_given(quiet.json))
        return NULL;
    LevelForm *defaults = memory_new(1, sizeof *defaults);
    if (!form_read_defaults(&quiet, NULL, defaults)) {
        form_free(defaults);
        unfold_levels(root);
        pack_read_defaults(root, name, defaults, errors);
    }
    return defaults;
}

/* Each level is in the tree only while it is read, which saves a long pack most of its memory. */
static void add_levels(Pack *pack, cJSON *root, const char *name, Errors *errors)
{
    LevelForm *defaults = new_defaults(root, name, errors);
    pack->levels_hash = json_hash_in_any_order(0, json_member(root, "defaults"));
    cJSON *levels = json_member(root, "levels");
    while (levels->child && !errors_are_enough(errors)) {
        cJSON *level = json_unfold(levels, levels->child);
        char *place = place_of(name, pack->count, level);
        add_level(pack, level, defaults, place, errors);
        free(place);
        json_drop_member(levels, level);
    }
    if (defaults)
        form_free(defaults);
    free(defaults);
}

static void add_world(Pack *pack, const cJSON *root, const char *name, Errors *errors)
{
    World world = {0};
    if (pack_read_world(root, name, &world, errors))
        pack->world = sparse_new(&world, sizeof world, NULL);
}

bool pack_parse(Pack *pack, const char *text, size_t size, const char *name, Errors *errors)
{
    *pack = (Pack){0};
    cJSON *root = json_parse_folded(text, size, "levels", name, errors);
    if (!root)
        return false;
    const size_t known_faults = errors->count;
    const char *const outer = errors->place;
    errors->place = name;
    const size_t count = pack_read_head(root, name, pack, errors);
    pack->entries = memory_new(count, sizeof(PackEntry));
    if (count && json_member(root, "world"))
        add_world(pack, root, name, errors);
    if (count && json_is_given(json_member(root, "expedition"))) {
        unfold_levels(root);
        pack->expedition = json_line(cJSON_Duplicate(root, true));
    }
    if (count && pack_json_is_pack(root))
        add_levels(pack, root, name, errors);
    else if (count)
        add_level(pack, root, NULL, name, errors);
    report_repeated_ids(pack, errors);
    errors->place = outer;
    cJSON_Delete(root);

    const bool ok = errors->count == known_faults && !errors->is_cut_short;
    if (!ok)
        pack_free(pack);
    return ok;
}

bool pack_load(Pack *pack, const char *path, Errors *errors)
{
    *pack = (Pack){0};
    size_t size;
    char *text = file_read(path, PACK_SIZE_MAX, &size, errors);
    const bool ok = text && pack_parse(pack, text, size, file_label(path), errors);
    free(text);
    return ok;
}
