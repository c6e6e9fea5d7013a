#include "saved/keymap.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

/* The place of a key in a list, or else of the list's end. */
static int place_of(const KeyList *list, Key key)
{
    int place = 0;
    while (list->keys[place] && list->keys[place] != key)
        place++;
    return place;
}

static bool has(KeyList list, Key key)
{
    return list.keys[place_of(&list, key)];
}

static void drop(KeyList *list, Key key)
{
    for (int i = place_of(list, key); list->keys[i]; i++)
        list->keys[i] = list->keys[i + 1];
}

static KeyList usual_keys(const Keymap *keymap, Control control)
{
    const ControlRow *row = &control_table[control];
    return keymap->is_azerty && *row->azerty.keys ? row->azerty : row->usual;
}

static bool is_on(Control control, unsigned screens)
{
    return control_table[control].screens & screens;
}

Control keymap_chosen_for(const Keymap *keymap, unsigned screens, Key key)
{
    Control control = 0;
    while (control < CONTROL_COUNT &&
           !(is_on(control, screens) && has(keymap->chosen[control], key)))
        control++;
    return control;
}

bool keymap_is_free(const Keymap *keymap, unsigned screens, Key key)
{
    return keymap_chosen_for(keymap, screens, key) == CONTROL_NONE;
}

KeyList keymap_keys(const Keymap *keymap, Control control)
{
    if (keymap->is_chosen[control])
        return keymap->chosen[control];
    const KeyList usual = usual_keys(keymap, control);
    KeyList list = usual;
    for (const Key *key = usual.keys; *key; key++)
        if (!keymap_is_free(keymap, control_table[control].screens, *key))
            drop(&list, *key);
    return list;
}

bool keymap_has(const Keymap *keymap, Control control, Key key)
{
    if (keymap->is_chosen[control])
        return has(keymap->chosen[control], key);
    return has(usual_keys(keymap, control), key) &&
           keymap_is_free(keymap, control_table[control].screens, key);
}

const char *keymap_refusal(Key key)
{
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (key && key == control_table[control].fixed)
            return "always keeps its meaning";
    if (key == KB_CONTROL('l'))
        return "redraws the screen";
    const bool is_signal =
        key == KB_CONTROL('c') || key == KB_CONTROL('z') || key == KB_CONTROL('\\');
    const bool is_renamed = key == KB_CONTROL('h') || key == KB_CONTROL('j');
    if (is_signal || is_renamed)
        return "is taken by the terminal";
    const bool has_name = key > 0 && key_from_name(key_to_name(key).text) == key;
    return has_name ? NULL : "has no name to be saved by";
}

void keymap_clear(Keymap *keymap, Control control)
{
    keymap->is_chosen[control] = true;
    keymap->chosen[control] = (KeyList){0};
}

static void take_for(Keymap *keymap, Control taker, Key key)
{
    for (Control control = 0; control < CONTROL_COUNT; control++)
        if (is_on(control, control_table[taker].screens))
            drop(&keymap->chosen[control], key);
}

bool keymap_add(Keymap *keymap, Control control, Key key)
{
    KeyList list = keymap_keys(keymap, control);
    const int place = place_of(&list, key);
    if (place == CONTROL_KEYS_MAX)
        return false;
    list.keys[place] = key;
    take_for(keymap, control, key);
    keymap->is_chosen[control] = true;
    keymap->chosen[control] = list;
    return true;
}

void keymap_reset(Keymap *keymap, Control control)
{
    const KeyList usual = usual_keys(keymap, control);
    for (const Key *key = usual.keys; *key; key++)
        take_for(keymap, control, *key);
    keymap->is_chosen[control] = false;
    keymap->chosen[control] = (KeyList){0};
}

KeyName keymap_name(const Keymap *keymap, Control control)
{
    const Key first = keymap_keys(keymap, control).keys[0];
    const Key key = first ? first : control_table[control].fixed;
    return key ? key_to_name(key) : (KeyName){"(no key)"};
}

/* The control whose name in braces starts the text, or CONTROL_NONE. */
static Control control_at(const char *text)
{
    for (Control control = 0; *text == '{' && control < CONTROL_COUNT; control++) {
        const char *name = control_table[control].name;
        if (strncasecmp(text + 1, name, strlen(name)) == 0 && text[1 + strlen(name)] == '}')
            return control;
    }
    return CONTROL_NONE;
}

char *keymap_fill_in(const Keymap *keymap, const char *text)
{
    char *filled;
    size_t size;
    FILE *stream = memory_checked(open_memstream(&filled, &size));
    for (; *text; text++) {
        const Control control = control_at(text);
        if (control == CONTROL_NONE) {
            fputc(*text, stream);
        } else {
            fputs(keymap_name(keymap, control).text, stream);
            text = strchr(text, '}');
        }
    }
    return memory_checked(fclose(stream) == 0 ? filled : NULL);
}
