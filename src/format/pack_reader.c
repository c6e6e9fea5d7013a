#include "format/pack_reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "format/level_json.h"
#include "json/name.h"
#include "json/patch.h"

struct PackReader {
    cJSON *root;
    const char *name;
    Errors *errors;
    size_t known_faults; /* from before this pack */
    LevelForm defaults;
    cJSON *unread; /* the root's array, from which each level goes once it is read; or NULL */
    Pack pack;
};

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

static void add_level(PackReader *reader, const cJSON *json, const char *place)
{
    Errors *errors = reader->errors;
    Pack *pack = &reader->pack;
    const char *const outer = errors->place;
    errors->place = place;
    const JsonAt at = json_root(json, errors);
    Level level;
    level_from_pack_json(&at, reader->unread ? &reader->defaults : NULL, pack->count + 1, &level);
    errors->place = outer;
    pack->levels_hash = json_hash(pack->levels_hash, json);
    pack->entries[pack->count++] =
        (PackEntry){text_copy(level.id), sparse_new(&level, sizeof level)};
}

PackReader *pack_reader_new(cJSON *root, const char *name, Errors *errors)
{
    PackReader *reader = memory_new(1, sizeof *reader);
    *reader = (PackReader){root, name, errors, .known_faults = errors->count};
    const size_t count = root ? pack_read_head(root, name, &reader->pack, errors) : 0;
    reader->pack.entries = memory_new(count, sizeof(PackEntry));
    if (count && pack_json_is_pack(root)) {
        pack_read_defaults(root, name, &reader->defaults, errors);
        reader->pack.levels_hash = json_hash(0, json_member(root, "defaults"));
        reader->unread = json_member(root, "levels");
    } else if (count) {
        add_level(reader, root, name);
    }
    return reader;
}

static bool has_enough_faults(const PackReader *reader)
{
    const char *const outer = reader->errors->place;
    reader->errors->place = reader->name; /* for the line that says so */
    const bool has_enough = errors_are_enough(reader->errors);
    reader->errors->place = outer;
    return has_enough;
}

bool pack_reader_step(PackReader *reader)
{
    cJSON *level = reader->unread ? reader->unread->child : NULL;
    if (!level || has_enough_faults(reader))
        return false;
    char *place = place_of(reader->name, reader->pack.count, level);
    add_level(reader, level, place);
    free(place);
    json_drop_member(reader->unread, level);
    return true;
}

bool pack_reader_finish(PackReader *reader, Pack *pack)
{
    Errors *errors = reader->errors;
    while (pack_reader_step(reader))
        continue;
    const char *const outer = errors->place;
    errors->place = reader->name;
    report_repeated_ids(&reader->pack, errors);
    errors->place = outer;

    const bool ok = reader->root && errors->count == reader->known_faults && !errors->is_cut_short;
    *pack = ok ? reader->pack : (Pack){0};
    if (ok)
        reader->pack = (Pack){0};
    pack_reader_free(reader);
    return ok;
}

void pack_reader_free(PackReader *reader)
{
    if (!reader)
        return;
    pack_free(&reader->pack);
    form_free(&reader->defaults);
    cJSON_Delete(reader->root);
    free(reader);
}
