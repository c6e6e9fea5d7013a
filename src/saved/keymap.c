#include "saved/keymap.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

/* clang-format off */
const ControlRow control_table[CONTROL_COUNT] = {
    [CONTROL_LEFT] = {"left", "Left", {{'h', 'a'}}, {{'h', 'q', 'a'}}, KB_LEFT},
    [CONTROL_RIGHT] = {"right", "Right", {{'l', 'd'}}, .fixed = KB_RIGHT},
    [CONTROL_UP] = {"up", "Up", {{'k', 'w'}}, {{'k', 'z'}}, KB_UP},
    [CONTROL_DOWN] = {"down", "Down", {{'j', 's'}}, .fixed = KB_DOWN},
    [CONTROL_SELECT] = {"select", "Select", {{' '}}, .fixed = KB_ENTER},
    [CONTROL_SWAP_LEFT] = {"swapLeft", "Swap left", .usual = {{KB_SHIFT_LEFT, 'H'}}},
    [CONTROL_SWAP_RIGHT] = {"swapRight", "Swap right", .usual = {{KB_SHIFT_RIGHT, 'L'}}},
    [CONTROL_SWAP_UP] = {"swapUp", "Swap up", .usual = {{KB_SHIFT_UP, 'K'}}},
    [CONTROL_SWAP_DOWN] = {"swapDown", "Swap down", .usual = {{KB_SHIFT_DOWN, 'J'}}},
    [CONTROL_BOOSTER_1] = {"booster1", "Booster 1", {{'1'}}, .azerty = {{'1', '&'}}},
    [CONTROL_BOOSTER_2] = {"booster2", "Booster 2", {{'2'}}, .azerty = {{'2', L'é'}}},
    [CONTROL_BOOSTER_3] = {"booster3", "Booster 3", {{'3'}}, .azerty = {{'3', '"'}}},
    [CONTROL_BOOSTER_4] = {"booster4", "Booster 4", {{'4'}}, .azerty = {{'4', '\''}}},
    [CONTROL_HINT] = {"hint", "Hint", .usual = {{'i'}}},
    [CONTROL_UNDO] = {"undo", "Undo", .usual = {{'u', KB_BACKSPACE}}},
    [CONTROL_REDO] = {"redo", "Redo", .usual = {{'U', KB_CONTROL('r')}}},
    [CONTROL_RESTART] = {"restart", "Restart", .usual = {{'r'}}},
    [CONTROL_PAUSE] = {"pause", "Pause", .usual = {{'p'}}},
    [CONTROL_VIEW] = {"view", "Map, share", .usual = {{KB_TAB}}},
    [CONTROL_HELP] = {"help", "Help", .usual = {{'?'}}},
    [CONTROL_BACK] = {"back", "Back", {{'q'}}, {{'x'}}, KB_ESCAPE},
};
/* clang-format on */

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

KeyList keymap_keys(const Keymap *keymap, Control control)
{
    if (keymap->is_chosen[control])
        return keymap->chosen[control];
    KeyList list = usual_keys(keymap, control);
    for (Control other = 0; other < CONTROL_COUNT; other++)
        for (const Key *key = keymap->chosen[other].keys; *key; key++)
            drop(&list, *key);
    return list;
}

Control keymap_owner(const Keymap *keymap, Key key)
{
    Control control = 0;
    while (control < CONTROL_COUNT && !has(keymap_keys(keymap, control), key))
        control++;
    return control;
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

static void take_from_all(Keymap *keymap, Key key)
{
    for (Control control = 0; control < CONTROL_COUNT; control++)
        drop(&keymap->chosen[control], key);
}

bool keymap_add(Keymap *keymap, Control control, Key key)
{
    KeyList list = keymap_keys(keymap, control);
    const int place = place_of(&list, key);
    if (place == CONTROL_KEYS_MAX)
        return false;
    list.keys[place] = key;
    take_from_all(keymap, key);
    keymap->is_chosen[control] = true;
    keymap->chosen[control] = list;
    return true;
}

void keymap_reset(Keymap *keymap, Control control)
{
    const KeyList usual = usual_keys(keymap, control);
    for (const Key *key = usual.keys; *key; key++)
        take_from_all(keymap, *key);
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
