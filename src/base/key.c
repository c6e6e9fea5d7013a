#include "base/key.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

#include "base/text.h"

/* A key's first name is the one that is shown. */
static const struct {
    Key key;
    const char *name;
} names[] = {
    {' ', "space"},
    {KB_TAB, "Tab"},
    {KB_ENTER, "Enter"},
    {KB_ENTER, "Return"},
    {KB_ESCAPE, "Esc"},
    {KB_ESCAPE, "Escape"},
    {KB_BACKSPACE, "Backspace"},
    {KB_LEFT, "Left"},
    {KB_RIGHT, "Right"},
    {KB_UP, "Up"},
    {KB_DOWN, "Down"},
    {KB_SHIFT_LEFT, "Shift+Left"},
    {KB_SHIFT_RIGHT, "Shift+Right"},
    {KB_SHIFT_UP, "Shift+Up"},
    {KB_SHIFT_DOWN, "Shift+Down"},
    {KB_HOME, "Home"},
    {KB_END, "End"},
    {KB_PAGE_UP, "PageUp"},
    {KB_PAGE_UP, "PgUp"},
    {KB_PAGE_DOWN, "PageDown"},
    {KB_PAGE_DOWN, "PgDn"},
    {KB_DELETE, "Delete"},
    {KB_DELETE, "Del"},
    {KB_SHIFT_TAB, "Shift+Tab"},
};

bool key_is_text(Key key)
{
    return key >= ' ' && key < KB_LEFT && !text_is_control((wchar_t)key) &&
           wcwidth((wchar_t)key) >= 0;
}

KeyName key_to_name(Key key)
{
    KeyName name = {""};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].key == key) {
            snprintf(name.text, sizeof name.text, "%s", names[i].name);
            return name;
        }
    }
    if (key < ' ')
        snprintf(name.text, sizeof name.text, "Ctrl-%c", key + '@');
    else
        snprintf(name.text, sizeof name.text, "%lc", (wint_t)(key_is_text(key) ? key : '?'));
    return name;
}

/* The key that types `text`, if that is one character. */
static Key only_character(const char *text)
{
    wchar_t characters[2];
    const bool is_one = mbstowcs(characters, text, COUNT_OF(characters)) == 1;
    return is_one && key_is_text((Key)characters[0]) ? (Key)characters[0] : 0;
}

/* The one character that follows `modifier` in a name, as a capital; or 0. */
static int modified(const char *name, const char *modifier)
{
    const size_t length = strlen(modifier);
    const bool matches = strlen(name) == length + 1 && strncasecmp(name, modifier, length) == 0;
    return matches ? toupper((unsigned char)name[length]) : 0;
}

/* Without spaces, and with + after a modifier. */
static KeyName tidied(const char *name)
{
    KeyName tidy = {""};
    for (size_t size = 0; *name && size < sizeof tidy.text - 1; name++)
        if (*name != ' ')
            tidy.text[size++] = *name;
    char *dash = strchr(tidy.text, '-');
    if (dash && dash > tidy.text)
        *dash = '+';
    return tidy;
}

Key key_from_name(const char *name)
{
    if (only_character(name))
        return only_character(name);
    const KeyName tidy = tidied(name);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcasecmp(tidy.text, names[i].name) == 0)
            return names[i].key;

    const int shifted = modified(tidy.text, "Shift+"), controlled = modified(tidy.text, "Ctrl+");
    if (shifted >= 'A' && shifted <= 'Z')
        return shifted;
    if (controlled >= 'A' && controlled <= '_')
        return KB_CONTROL(controlled);
    return only_character(tidy.text);
}
