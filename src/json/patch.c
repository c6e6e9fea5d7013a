#include "json/patch.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "json/value.h"

static void give_key(cJSON *json, const char *name)
{
    free(json->string);
    json->string = name ? text_copy(name) : NULL;
}

void json_drop_member(cJSON *object, cJSON *member)
{
    cJSON_Delete(cJSON_DetachItemViaPointer(object, member));
}

void json_replace_member(cJSON *object, cJSON *member, cJSON *fresh)
{
    give_key(fresh, member->string);
    cJSON_ReplaceItemViaPointer(object, member, fresh);
}

/* By moving the later members to the end: cJSON's own insertion fails in some of its releases. */
void json_insert_member(cJSON *object, cJSON *next, const char *name, cJSON *fresh)
{
    give_key(fresh, name);
    cJSON_AddItemToArray(object, fresh);
    while (next && next != fresh) {
        cJSON *moved = next;
        next = next->next;
        cJSON_AddItemToArray(object, cJSON_DetachItemViaPointer(object, moved));
    }
}

cJSON *json_member_to_change(const cJSON *object, const char *key)
{
    return strlen(key) == 1 ? cJSON_GetObjectItemCaseSensitive(object, key)
                            : json_member(object, key);
}

static cJSON *patched_object(const cJSON *written, const cJSON *before, const cJSON *after)
{
    cJSON *result = cJSON_Duplicate(written, true);
    for (const cJSON *was = before->child; was; was = was->next)
        if (!cJSON_GetObjectItemCaseSensitive(after, was->string))
            json_drop_member(result, json_member_to_change(result, was->string));
    for (const cJSON *now = after->child; now; now = now->next) {
        const cJSON *was = cJSON_GetObjectItemCaseSensitive(before, now->string);
        cJSON *member = json_member_to_change(result, now->string);
        if (member)
            json_replace_member(result, member, json_patched(member, was, now));
        else if (!cJSON_Compare(was, now, true))
            json_insert_member(result, NULL, now->string, cJSON_Duplicate(now, true));
    }
    return result;
}

/* The written item that says `wanted`, wherever it stands. */
static const cJSON *item_saying(const cJSON *written, const cJSON *before, const cJSON *wanted)
{
    const cJSON *item = written->child;
    for (const cJSON *was = before->child; was; was = was->next, item = item->next)
        if (cJSON_Compare(was, wanted, true))
            return item;
    return NULL;
}

static cJSON *patched_array(const cJSON *written, const cJSON *before, const cJSON *after)
{
    cJSON *result = cJSON_CreateArray();
    const cJSON *item = written->child, *was = before->child;
    for (const cJSON *now = after->child; now; now = now->next) {
        const cJSON *kept =
            cJSON_Compare(was, now, true) ? item : item_saying(written, before, now);
        cJSON_AddItemToArray(result,
                             kept ? cJSON_Duplicate(kept, true) : json_patched(item, was, now));
        item = item ? item->next : NULL;
        was = was ? was->next : NULL;
    }
    return result;
}

cJSON *json_patched(const cJSON *written, const cJSON *before, const cJSON *after)
{
    if (!written || !before)
        return cJSON_Duplicate(after, true);
    if (cJSON_Compare(before, after, true))
        return cJSON_Duplicate(written, true);
    if (cJSON_IsObject(written) && cJSON_IsObject(before) && cJSON_IsObject(after))
        return patched_object(written, before, after);
    if (cJSON_IsArray(written) && cJSON_IsArray(before) && cJSON_IsArray(after) &&
        cJSON_GetArraySize(written) == cJSON_GetArraySize(before))
        return patched_array(written, before, after);
    return cJSON_Duplicate(after, true);
}
