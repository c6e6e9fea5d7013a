#include "saved/seen_pack.h"

#include <inttypes.h>
#include <stddef.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "format/pack_json.h"
#include "json/name.h"
#include "json/table.h"

static SeenPack *seen_pack_new(size_t place_length)
{
    return memory_new(1, sizeof(SeenPack) + place_length + 1);
}

/* A path may have bytes that JSON cannot hold. */
static SeenPack *seen_pack_at(const char *path)
{
    SeenPack *seen = seen_pack_new(3 * strlen(path));
    char *end = seen->place;
    for (const unsigned char *byte = (const unsigned char *)path; *byte; byte++)
        if (*byte < ' ' || *byte > '~' || *byte == '%')
            end += snprintf(end, sizeof "%XX", "%%%02X", *byte);
        else
            *end++ = (char)*byte;
    return seen;
}

static char *path_of(const SeenPack *seen)
{
    char *path = memory_new(strlen(seen->place) + 1, 1), *end = path;
    for (const char *rest = seen->place; *rest;) {
        const bool is_code = rest[0] == '%' && rest[1] && rest[2];
        *end++ = is_code ? (char)strtol((char[]){rest[1], rest[2], '\0'}, NULL, 16) : *rest;
        rest += is_code ? 3 : 1;
    }
    return path;
}

bool seen_pack_file_exists(const SeenPack *seen)
{
    char *path = path_of(seen);
    const bool stands = seen_pack_is_of_file(seen) && file_is_regular(path);
    free(path);
    return stands;
}

bool seen_pack_load(const SeenPack *seen, Pack *pack)
{
    char *path = path_of(seen);
    Errors ignored = {0};
    const bool loaded = seen_pack_file_exists(seen) && pack_load(pack, path, &ignored);
    errors_free(&ignored);
    free(path);
    return loaded;
}

static SeenPack *seen_pack_nowhere(uint64_t levels)
{
    char pipe[32];
    snprintf(pipe, sizeof pipe, "pipe %016" PRIx64, levels);
    return seen_pack_at(pipe);
}

SeenPack *seen_pack_displaced(const SeenPack *seen)
{
    SeenPack *displaced = seen_pack_nowhere(seen->levels);
    memcpy(displaced, seen, offsetof(SeenPack, place));
    return displaced;
}

SeenPack *seen_pack_of(const Pack *pack)
{
    SeenPack *seen = pack->path ? seen_pack_at(pack->path) : seen_pack_nowhere(pack->levels_hash);
    memcpy(seen->id, pack->id, sizeof seen->id);
    seen->has_id = pack->has_id;
    seen->title = hash_text(HASH_START, pack->title);
    seen->levels = pack->levels_hash;
    seen->key = pack->key;
    return seen;
}

/* The samples follow from the levels. */
bool seen_pack_equal(const SeenPack *one, const SeenPack *other)
{
    return one->has_id == other->has_id && one->title == other->title &&
           one->levels == other->levels && strcmp(one->key.text, other->key.text) == 0;
}

static const JsonField sample_fields[] = {
    {.name = "titleHash", JSON_SEED(LevelTraits, title)},
    {.name = "designHash", JSON_SEED(LevelTraits, design)},
};
static const JsonTable sample_table = JSON_TABLE(sample_fields);

static bool read_samples(const JsonAt *at, const JsonField *field, void *seen)
{
    (void)field;
    if (!json_expect_array(at, 0, SEEN_SAMPLE_COUNT, "samples"))
        return false;
    LevelTraits *sample = ((SeenPack *)seen)->samples;
    FOR_EACH_JSON (item, at)
        if (!json_table_read(&item, &sample_table, sample++))
            return false;
    return true;
}

static cJSON *write_samples(const JsonField *field, const void *seen)
{
    (void)field;
    const LevelTraits *samples = ((const SeenPack *)seen)->samples;
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < SEEN_SAMPLE_COUNT; i++)
        cJSON_AddItemToArray(list, json_table_write(&sample_table, &samples[i], &(LevelTraits){0}));
    return list;
}

static const JsonType samples_type = {.read = read_samples, .write = write_samples};
static const JsonField fields[] = {
    {.name = "place"},
    {.name = "packId"},
    {.name = "packKey"},
    {.name = "hasId", JSON_SWITCH(SeenPack, has_id)},
    {.name = "titleHash", JSON_SEED(SeenPack, title)},
    {.name = "levelsHash", JSON_SEED(SeenPack, levels)},
    {.name = "samples", .type = &samples_type},
    {.name = "revision", JSON_WHOLE(SeenPack, revision, 0, UINT32_MAX)},
};
static const JsonTable table = JSON_TABLE(fields);

SeenPack *seen_pack_from_json(const JsonAt *at)
{
    if (!json_expect_object(at))
        return NULL;
    const char *place = cJSON_GetStringValue(json_member(at->json, "place"));
    if (!place) {
        json_fault_in(at, "key \"place\" must be text");
        return NULL;
    }
    SeenPack *seen = seen_pack_new(strlen(place));
    stpcpy(seen->place, place);
    if (json_table_read(at, &table, seen) &&
        json_read_name(at, "packId", seen->id, sizeof seen->id) &&
        json_read_name(at, "packKey", seen->key.text, sizeof seen->key.text))
        return seen;
    free(seen);
    return NULL;
}

cJSON *seen_pack_to_json(const SeenPack *seen)
{
    cJSON *json = json_table_write(&table, seen, NULL);
    cJSON_AddStringToObject(json, "place", seen->place);
    cJSON_AddStringToObject(json, "packId", seen->id);
    cJSON_AddStringToObject(json, "packKey", seen->key.text);
    return json;
}
