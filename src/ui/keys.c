#include "ui/keys.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

/* An entry of a binding stands for the player's keys for a control, or for itself. */
static KeyList entry_keys(const Keymap *keymap, Key entry)
{
    return entry < 0 ? keymap_keys(keymap, (Control)(-1 - entry)) : (KeyList){{entry}};
}

static Intent find_entry(const Binding *table, Key entry)
{
    for (const Binding *binding = table; binding->action; binding++)
        for (int i = 0; i < BINDING_KEYS_MAX && binding->keys[i]; i++)
            if (binding->keys[i] == entry)
                return (Intent){binding->action, binding->span ? i % binding->span : 0};
    return (Intent){.action = ACTION_NONE};
}

Intent keys_look_up(const Keymap *keymap, const Binding *table, Key key)
{
    const Intent chosen = find_entry(table, -1 - (Key)keymap_owner(keymap, key));
    return chosen.action ? chosen : find_entry(table, key);
}

BoundKeys keys_bound(const Keymap *keymap, const Binding *table, const Binding *binding)
{
    BoundKeys bound = {0};
    for (int i = 0; i < BINDING_KEYS_MAX && binding->keys[i]; i++) {
        const KeyList list = entry_keys(keymap, binding->keys[i]);
        for (const Key *key = list.keys; *key; key++)
            if (keys_look_up(keymap, table, *key).action == binding->action &&
                !wcschr(bound.keys, (wchar_t)*key))
                bound.keys[wcslen(bound.keys)] = (wchar_t)*key;
    }
    return bound;
}

KeyName keys_label(const Keymap *keymap, const Binding *table, const Binding *binding)
{
    static const KeyName arrows[] = {{"←"}, {"→"}, {"↑"}, {"↓"}};
    KeyName label = {""};
    if (binding->label) {
        text_append(label.text, sizeof label.text, "%s", binding->label);
        return label;
    }
    const Key key = (Key)keys_bound(keymap, table, binding).keys[0];
    if (key >= KB_LEFT && key <= KB_DOWN)
        return arrows[key - KB_LEFT];
    if (key)
        label = key_to_name(key);
    for (char *letter = label.text; !key_is_text(key) && *letter; letter++)
        *letter = (char)tolower(*letter);
    return label;
}

/* Keys that are known by one name when they come together. */
static const struct {
    wchar_t keys[5];
    const char *name;
} clusters[] = {
    {{KB_LEFT, KB_RIGHT, KB_UP, KB_DOWN}, "arrows"},
    {{KB_SHIFT_LEFT, KB_SHIFT_RIGHT, KB_SHIFT_UP, KB_SHIFT_DOWN}, "Shift+arrows"},
    {L"hjkl", "hjkl"},
    {L"HJKL", "HJKL"},
    {L"wasd", "wasd"},
    {L"zqsd", "zqsd"},
};

KeyNames keys_names(const Keymap *keymap, const Binding *table, const Binding *binding)
{
    const BoundKeys bound = keys_bound(keymap, table, binding);
    BoundKeys named = {0};
    KeyNames names = {""};
    for (size_t i = 0; i < COUNT_OF(clusters); i++) {
        if (wcsspn(clusters[i].keys, bound.keys) == wcslen(clusters[i].keys)) {
            text_append(names.text, sizeof names.text, "%s ", clusters[i].name);
            wcscat(named.keys, clusters[i].keys);
        }
    }
    for (const wchar_t *key = bound.keys; *key; key++)
        if (!wcschr(named.keys, *key))
            text_append(names.text, sizeof names.text, "%s ", key_to_name((Key)*key).text);
    if (*names.text)
        names.text[strlen(names.text) - 1] = '\0';
    return names;
}
