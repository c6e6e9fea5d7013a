#include "json/name.h"

#include <string.h>

#include "base/hash.h"
#include "base/rng.h"
#include "base/text.h"

bool json_read_name(const JsonAt *at, const char *key, char *name, size_t size)
{
    const JsonAt member = json_child(at, json_member(at->json, key));
    if (!json_is_given(member.json))
        return true;
    const char *text = cJSON_GetStringValue(member.json);
    if (!text || strlen(text) >= size)
        return json_must_be(&member, "text of under %zu bytes", size);
    stpcpy(name, text);
    text_defuse(name);
    return true;
}

static uint64_t hash_texts(uint64_t hash, const cJSON *json)
{
    hash = hash_text(hash, json->string ? json->string : "");
    return cJSON_IsString(json) || cJSON_IsRaw(json) ? hash_text(hash, json->valuestring) : hash;
}

static uint64_t finish(uint64_t hash, const cJSON *json)
{
    uint64_t bits = cJSON_IsTrue(json) ? 1 : cJSON_IsFalse(json) ? 2 : 3;
    if (cJSON_IsNumber(json))
        memcpy(&bits, &json->valuedouble, sizeof bits);
    return rng_seeded(hash ^ bits).state;
}

uint64_t json_hash(uint64_t hash, const cJSON *json)
{
    if (!json)
        return hash;
    hash = hash_texts(hash, json);
    for (const cJSON *part = json->child; part; part = part->next)
        hash = json_hash(hash, part);
    return finish(hash, json);
}

uint64_t json_hash_in_any_order(uint64_t hash, const cJSON *json)
{
    if (!json)
        return hash;
    hash = hash_texts(hash, json);
    for (const cJSON *part = json->child; part; part = part->next)
        if (!part->string)
            hash = json_hash_in_any_order(hash, part);
        else if (!json_is_remark(part))
            hash += json_hash_in_any_order(HASH_START, part);
    return finish(hash, json);
}
