#include "saved/sighting.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "json/name.h"
#include "json/table.h"

static Sighting *sighting_new(size_t place_length)
{
    return memory_new(1, sizeof(Sighting) + place_length + 1);
}

/* A path may have bytes that JSON cannot hold. */
static Sighting *sighting_at(const char *path)
{
    Sighting *sighting = sighting_new(3 * strlen(path));
    char *end = sighting->place;
    for (const unsigned char *byte = (const unsigned char *)path; *byte; byte++)
        if (*byte < ' ' || *byte > '~' || *byte == '%')
            end += snprintf(end, sizeof "%XX", "%%%02X", *byte);
        else
            *end++ = (char)*byte;
    return sighting;
}

bool sighting_still_stands(const Sighting *sighting)
{
    char *path = memory_new(strlen(sighting->place) + 1, 1), *end = path;
    for (const char *rest = sighting->place; *rest;) {
        const bool is_code = rest[0] == '%' && rest[1] && rest[2];
        *end++ = is_code ? (char)strtol((char[]){rest[1], rest[2], '\0'}, NULL, 16) : *rest;
        rest += is_code ? 3 : 1;
    }
    const bool stands = sighting_is_of_file(sighting) && file_is_regular(path);
    free(path);
    return stands;
}

Sighting *sighting_of(const Pack *pack)
{
    char pipe[32];
    snprintf(pipe, sizeof pipe, "pipe %016" PRIx64, pack->levels_hash);
    Sighting *sighting = sighting_at(pack->path ? pack->path : pipe);
    memcpy(sighting->id, pack->id, sizeof sighting->id);
    sighting->has_id = pack->has_id;
    sighting->title = hash_text(HASH_START, pack->title);
    sighting->levels = pack->levels_hash;
    sighting->key = pack->key;
    return sighting;
}

static const JsonField fields[] = {
    {.name = "place"},
    {.name = "packId"},
    {.name = "packKey"},
    {.name = "hasId", JSON_SWITCH(Sighting, has_id)},
    {.name = "titleHash", JSON_SEED(Sighting, title)},
    {.name = "levelsHash", JSON_SEED(Sighting, levels)},
    {.name = "revision", JSON_WHOLE(Sighting, revision, 0, UINT32_MAX)},
};
static const JsonTable table = JSON_TABLE(fields);

Sighting *sighting_from_json(const JsonAt *at)
{
    if (!json_expect_object(at))
        return NULL;
    const char *place = cJSON_GetStringValue(json_member(at->json, "place"));
    if (!place) {
        json_fault_in(at, "key \"place\" must be text");
        return NULL;
    }
    Sighting *sighting = sighting_new(strlen(place));
    stpcpy(sighting->place, place);
    if (json_table_read(at, &table, sighting) &&
        json_read_name(at, "packId", sighting->id, sizeof sighting->id) &&
        json_read_name(at, "packKey", sighting->key.text, sizeof sighting->key.text))
        return sighting;
    free(sighting);
    return NULL;
}

cJSON *sighting_to_json(const Sighting *sighting)
{
    cJSON *json = json_table_write(&table, sighting, NULL);
    cJSON_AddStringToObject(json, "place", sighting->place);
    cJSON_AddStringToObject(json, "packId", sighting->id);
    cJSON_AddStringToObject(json, "packKey", sighting->key.text);
    return json;
}
