#include "json/change.h"

#include <math.h>

#include "json/patch.h"

enum { KEYS_MAX = 128 }; /* each is looked for among all the others */

typedef struct {
    ChangeVerb verb;
    const char *const *fractional;
    bool keeps_fractions;
} Manner;

static bool change_members(cJSON *object, const JsonAt *change, Manner manner);

static void put(cJSON *object, const char *key, cJSON *fresh)
{
    cJSON *old = json_member_to_change(object, key);
    if (old)
        json_replace_member(object, old, fresh);
    else
        cJSON_AddItemToObject(object, key, fresh);
}

static bool clashes(const JsonAt *change, const cJSON *old)
{
    return json_fault(change, "does not fit what the level has there, which is %s",
                      cJSON_IsArray(old)    ? "an array"
                      : cJSON_IsObject(old) ? "an object"
                      : cJSON_IsNumber(old) ? "a number"
                                            : "no number");
}

/* Rounding to millionths first keeps a processor's last bit out of the result. */
static bool change_number(cJSON *object, const JsonAt *change, Manner manner)
{
    const cJSON *old = json_member_to_change(object, change->json->string);
    double by, number = 0;
    if (!json_as_number(change->json, &by))
        return json_must_be(change, manner.verb == CHANGE_ADD ? "a number, an array or an object"
                                                              : "a number or an object");
    if (old && !json_as_number(old, &number))
        return clashes(change, old);
    if (!old && manner.verb == CHANGE_TIMES)
        return true;
    number = round((manner.verb == CHANGE_ADD ? number + by : number * by) * MILLION) / MILLION;
    const bool is_whole = manner.verb == CHANGE_TIMES && !manner.keeps_fractions;
    put(object, change->json->string, cJSON_CreateNumber(is_whole ? round(number) : number));
    return true;
}

static bool append(cJSON *object, const JsonAt *change)
{
    cJSON *list = json_member_to_change(object, change->json->string);
    if (list && !cJSON_IsArray(list))
        return clashes(change, list);
    list = list ? list : cJSON_AddArrayToObject(object, change->json->string);
    FOR_EACH_JSON (item, change)
        cJSON_AddItemToArray(list, cJSON_Duplicate(item.json, true));
    return true;
}

static bool change_within(cJSON *object, const JsonAt *change, Manner manner)
{
    const char *key = change->json->string;
    cJSON *old = json_member_to_change(object, key);
    if (cJSON_IsObject(old))
        return change_members(old, change, manner);
    if (manner.verb == CHANGE_TIMES && (!old || cJSON_IsArray(old))) {
        for (cJSON *item = old ? old->child : NULL; item; item = item->next)
            if (!(cJSON_IsObject(item) ? change_members(item, change, manner)
                                       : clashes(change, old)))
                return false;
        return true;
    }
    if (old && manner.verb != CHANGE_SET)
        return clashes(change, old);
    put(object, key, cJSON_CreateObject());
    return change_members(json_member_to_change(object, key), change, manner);
}

static bool change_member(cJSON *object, const JsonAt *change, Manner manner)
{
    const char *key = change->json->string;
    for (const char *const *name = manner.fractional; *name; name++)
        manner.keeps_fractions |= json_is_word(key, *name);
    if (cJSON_IsObject(change->json))
        return change_within(object, change, manner);
    if (cJSON_IsNull(change->json))
        json_drop_member(object,
                         manner.verb == CHANGE_SET ? json_member_to_change(object, key) : NULL);
    else if (manner.verb == CHANGE_SET)
        put(object, key, cJSON_Duplicate(change->json, true));
    else if (manner.verb == CHANGE_ADD && cJSON_IsArray(change->json))
        return append(object, change);
    else
        return change_number(object, change, manner);
    return true;
}

static bool change_members(cJSON *object, const JsonAt *change, Manner manner)
{
    if (cJSON_GetArraySize(change->json) > KEYS_MAX)
        return json_fault(change, "has more than %d keys, which is the limit", KEYS_MAX);
    bool ok = true;
    FOR_EACH_JSON (member, change)
        if (!json_is_remark(member.json))
            ok &= json_member_to_change(change->json, member.json->string) == member.json
                      ? change_member(object, &member, manner)
                      : json_fault(&member, "is given twice");
    return ok;
}

bool json_change(cJSON *object, ChangeVerb verb, const JsonAt *change,
                 const char *const fractional[])
{
    return change_members(object, change, (Manner){verb, fractional, false});
}
