#include "ui/keys.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

/* An entry of a binding stands for the player's keys for a control, or for itself. */
static KeyList entry_keys(const Keymap *keymap, Key entry)
{
    return entry < 0 ? keymap_keys(keymap, (Control)(-1 - entry)) : (KeyList){{entry}};
}

static bool is_controls_key(const Keymap *keymap, Key entry, Key key)
{
    return entry < 0 && keymap_has(keymap, (Control)(-1 - entry), key);
}

Intent keys_look_up(const Keymap *keymap, const Binding *table, Key key)
{
    Intent fixed = {.action = ACTION_NONE};
    for (const Binding *binding = table; binding->action; binding++)
        for (int i = 0; i < BINDING_KEYS_MAX && binding->keys[i]; i++) {
            const Intent intent = {binding->action, binding->span ? i % binding->span : 0};
            if (is_controls_key(keymap, binding->keys[i], key))
                return intent;
            if (binding->keys[i] == key && !fixed.action)
                fixed = intent;
        }
    return fixed;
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

static KeyName short_name(Key key)
{
    static const KeyName arrows[] = {{"←"}, {"→"}, {"↑"}, {"↓"}};
    KeyName label = {""};
    if (key >= KB_LEFT && key <= KB_DOWN)
        return arrows[key - KB_LEFT];
    if (key)
        label = key_to_name(key);
    for (char *letter = label.text; !key_is_text(key) && *letter; letter++)
        *letter = (char)tolower(*letter);
    return label;
}

KeyName keys_label(const Keymap *keymap, const Binding *table, const Binding *binding)
{
    KeyName label = {""};
    if (binding->label)
        text_append(label.text, sizeof label.text, "%s", binding->label);
    else if (binding->span == 2)
        text_append(label.text, sizeof label.text, "%s %s",
                    short_name(entry_keys(keymap, binding->keys[0]).keys[0]).text,
                    short_name(entry_keys(keymap, binding->keys[1]).keys[0]).text);
    else
        label = short_name((Key)keys_bound(keymap, table, binding).keys[0]);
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
