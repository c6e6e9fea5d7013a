/* Changes an input as a tree, so that most tries get past the syntax to what the keys mean. What is
 * no JSON, and a share of what is, is left to libFuzzer's own changes of bytes. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "json/patch.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t room, unsigned seed);

typedef struct {
    cJSON *parent, *json;
} Node;

/* The parts of a large array share a smaller chance, or a board's cells would get every change. */
static Node random_node(cJSON *root, Rng *rng)
{
    Node node = {NULL, root};
    while (node.json->child && (!node.parent || rng_below(rng, 4))) {
        const unsigned index = rng_below(rng, (unsigned)cJSON_GetArraySize(node.json));
        node = (Node){node.json, cJSON_GetArrayItem(node.json, (int)index)};
    }
    return node;
}

static double other_number(double number, Rng *rng)
{
    static const double edges[] = {-1,         0.25,       0.5,        1e-7,   99,     255,   256,
                                   384,        999,        3600,       1e4,    999999, 3.6e6, 1e9,
                                   0x1p31 - 1, 0x1p32 - 1, 0x1p52 - 1, 0x1p52, 0x1p53, 1e300};
    const unsigned choice = rng_below(rng, 4);
    if (choice == 0)
        return edges[rng_below(rng, COUNT_OF(edges))];
    return choice == 1 ? number + (rng_below(rng, 2) ? 1 : -1) : rng_below(rng, 17);
}

/* Mostly keeps the length, as a row of a pattern must. */
static cJSON *other_text(const char *text, Rng *rng)
{
    static const char symbols[] = "._#-rgbypowjJiIkK15c@v*!ABCGSPR>3ad";
    char changed[600];
    size_t length = strnlen(text, sizeof changed - 1);
    memcpy(changed, text, length);
    if (length && rng_below(rng, 3)) {
        const char symbol = symbols[rng_below(rng, sizeof symbols - 1)];
        const size_t first = rng_below(rng, (unsigned)length);
        for (size_t i = first; i < length && (i == first || rng_below(rng, 3)); i++)
            changed[i] = changed[i] == ' ' ? ' ' : symbol;
    } else {
        length = LLVMFuzzerMutate((uint8_t *)changed, length, sizeof changed - 1);
    }
    changed[length] = '\0';
    return cJSON_CreateString(changed);
}

static cJSON *other_value(const cJSON *json, Rng *rng)
{
    if (cJSON_IsString(json))
        return other_text(json->valuestring, rng);
    if (cJSON_IsNumber(json))
        return cJSON_CreateNumber(other_number(json->valuedouble, rng));
    return cJSON_IsBool(json) ? cJSON_CreateBool(cJSON_IsFalse(json)) : cJSON_CreateNull();
}

/* Keys of elements, effects, triggers and sources, grouped by the object that they are for. */
static const char *const key_groups[] = {
    "{\"slot\": \"cover\", \"size\": [2, 1], \"hitBy\": [\"blast\"], \"hitByColor\": \"red\","
    " \"moves\": true, \"exits\": true, \"endless\": true, \"stopsBlast\": true, \"spreads\": true,"
    " \"countsAs\": \"jelly\", \"countsLayers\": true, \"onHit\": {\"blast\": 1},"
    " \"onGone\": {\"place\": {\"cake\": 1}}, \"onMove\": {\"grow\": true}}",
    "{\"blast\": 0, \"place\": {\"chain\": 1}, \"radius\": 1, \"grow\": true, \"unlessHit\": true,"
    " \"on\": \"red\", \"line\": \"cross\", \"hit\": \"ice\"}",
    "{\"when\": \"wave\", \"of\": \"special\", \"fromWave\": 2, \"least\": 4, \"perMove\": 1,"
    " \"points\": 9, \"multiplier\": 0.5}",
    "{\"first\": \"r*@\", \"drops\": [{\"cell\": {\"cake\": 1}, \"chance\": 1}]}",
};

/* Gives an object that has one key of a group another. */
static void add_key(cJSON *object, Rng *rng)
{
    for (size_t i = 0; cJSON_IsObject(object) && i < COUNT_OF(key_groups); i++) {
        cJSON *group = cJSON_Parse(key_groups[i]);
        bool belongs = false;
        for (const cJSON *member = object->child; member; member = member->next)
            belongs |= cJSON_HasObjectItem(group, member->string);
        const cJSON *key =
            cJSON_GetArrayItem(group, (int)rng_below(rng, (unsigned)cJSON_GetArraySize(group)));
        if (belongs && !cJSON_HasObjectItem(object, key->string))
            cJSON_AddItemToObject(object, key->string, cJSON_Duplicate(key, true));
        cJSON_Delete(group);
    }
}

static void change(cJSON *root, Rng *rng)
{
    const Node node = random_node(root, rng);
    if (!node.parent)
        return;
    const unsigned choice = rng_below(rng, 8);
    if (choice == 0)
        cJSON_Delete(cJSON_DetachItemViaPointer(node.parent, node.json));
    else if (choice == 1 && cJSON_IsArray(node.parent))
        json_insert_member(node.parent, node.json, NULL, cJSON_Duplicate(node.json, true));
    else if (choice == 2)
        add_key(node.parent, rng);
    else if (choice == 3)
        json_replace_member(node.parent, node.json,
                            cJSON_Duplicate(random_node(root, rng).json, true));
    else
        json_replace_member(node.parent, node.json, other_value(node.json, rng));
}

static bool are_alike(const cJSON *a, const cJSON *b)
{
    return a->type == b->type && !strcmp(a->string ? a->string : "", b->string ? b->string : "");
}

/* Copies a part of `donor` to a place in `root` that is like the one it came from. */
static void graft(cJSON *root, cJSON *donor, Rng *rng)
{
    const Node gift = random_node(donor, rng);
    for (int tries = 0; gift.parent && tries < 32; tries++) {
        cJSON *host = random_node(root, rng).parent;
        if (!host || !are_alike(host, gift.parent))
            continue;
        if (gift.json->string)
            cJSON_DeleteItemFromObjectCaseSensitive(host, gift.json->string);
        cJSON_AddItemToArray(host, cJSON_Duplicate(gift.json, true));
        return;
    }
}

/* Deletes the tree. Returns the size of its text, or 0 if that does not fit. */
static size_t print(cJSON *root, uint8_t *out, size_t room)
{
    char *text = json_line(root);
    const size_t size = strlen(text) < room ? strlen(text) : 0;
    if (size)
        memcpy(out, text, size + 1);
    free(text);
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    Rng rng = rng_seeded(seed);
    cJSON *root = rng_below(&rng, 6) ? cJSON_ParseWithLength((const char *)data, size) : NULL;
    if (!root)
        return LLVMFuzzerMutate(data, size, room);
    change(root, &rng);
    return print(root, data, room);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *other,
                                 size_t other_size, uint8_t *out, size_t room, unsigned seed)
{
    Rng rng = rng_seeded(seed);
    cJSON *root = cJSON_ParseWithLength((const char *)data, size);
    cJSON *donor = cJSON_ParseWithLength((const char *)other, other_size);
    if (root && donor)
        graft(root, donor, &rng);
    cJSON_Delete(donor);
    return root ? print(root, out, room) : 0;
}
