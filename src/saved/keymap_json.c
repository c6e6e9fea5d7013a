#include "saved/keymap_json.h"

/* A digit may be written as a number. Gives 0 for what is no key. */
static Key read_key(const JsonAt *at)
{
    const cJSON *json = at->json;
    const Key key = cJSON_IsString(json)   ? key_from_name(json->valuestring)
                    : cJSON_IsNumber(json) ? key_from_name(json_number_text(json->valuedouble).text)
                                           : 0;
    if (!key)
        json_must_be(at, "one key, such as \"x\", \"space\", \"Ctrl-R\" or \"Shift+Left\"");
    return key;
}

/* Returns whether the control now has the key. */
static bool read_entry(const JsonAt *at, Keymap *keymap, Control control)
{
    const Key key = read_key(at);
    if (!key)
        return false;
    if (key == control_table[control].fixed)
        return true;
    const KeyName name = key_to_name(key);
    if (keymap_refusal(key))
        return json_fault_in(at, "%s %s", name.text, keymap_refusal(key));
    const Control owner = keymap_chosen_for(keymap, control_table[control].screens, key);
    if (owner != CONTROL_NONE && owner != control)
        return json_fault_in(at, "%s is a key of \"%s\" too", name.text, control_table[owner].name);
    return keymap_add(keymap, control, key) ||
           json_fault_in(at, "a control can have no more than %d keys", CONTROL_KEYS_MAX);
}

/* One key, or an array of them. If none of them can be used, the usual ones stay. */
static void read_control(const JsonAt *at, Keymap *keymap, Control control)
{
    keymap_clear(keymap, control);
    if (!cJSON_IsArray(at->json)) {
        keymap->is_chosen[control] = read_entry(at, keymap, control);
        return;
    }
    bool is_usable = !at->json->child;
    FOR_EACH_JSON (entry, at)
        if (!errors_are_enough(at->errors))
            is_usable |= read_entry(&entry, keymap, control);
    keymap->is_chosen[control] = is_usable;
}

Keymap keymap_from_json(const JsonAt *at)
{
    Keymap keymap = {0};
    if (!json_expect_object(at))
        return keymap;
    const char *names[CONTROL_COUNT];
    const cJSON *members[CONTROL_COUNT] = {0};
    for (Control control = 0; control < CONTROL_COUNT; control++)
        names[control] = control_table[control].name;
    json_sort_members(at, names, CONTROL_COUNT, members);
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const JsonAt member = json_child(at, members[control]);
        if (json_is_given(member.json))
            read_control(&member, &keymap, control);
    }
    return keymap;
}

cJSON *keymap_to_json(const Keymap *keymap)
{
    cJSON *json = cJSON_CreateObject();
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        if (!keymap->is_chosen[control])
            continue;
        cJSON *keys = cJSON_AddArrayToObject(json, control_table[control].name);
        for (const Key *key = keymap->chosen[control].keys; *key; key++)
            cJSON_AddItemToArray(keys, cJSON_CreateString(key_to_name(*key).text));
    }
    return json;
}
