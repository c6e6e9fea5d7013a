/* A key of the keyboard, and its name. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A Unicode character, or one of these. */
typedef int32_t Key;
enum {
    KB_TAB = '\t',
    KB_ENTER = '\r',
    KB_ESCAPE = 0x1b,
    KB_BACKSPACE = 0x7f,

    /* Past the last character. Each four are in the order of Direction. */
    KB_LEFT = 0x110000,
    KB_RIGHT,
    KB_UP,
    KB_DOWN,
    KB_SHIFT_LEFT,
    KB_SHIFT_RIGHT,
    KB_SHIFT_UP,
    KB_SHIFT_DOWN,
    KB_HOME,
    KB_END,
    KB_PAGE_UP,
    KB_PAGE_DOWN,
    KB_DELETE,
    KB_SHIFT_TAB,
};
#define KB_CONTROL(letter) ((letter)&0x1f)

/* Whether the key types something that can be shown. */
bool key_is_text(Key key);

typedef struct {
    char text[16];
} KeyName;

/* "u", "space", "Shift+Left", "Ctrl-R". It is safe to show, and key_from_name reads it back. */
KeyName key_to_name(Key key);

/* The key with that name, or 0. One character is itself; longer names may be in any letter case,
 * and have + for - or the reverse. */
Key key_from_name(const char *name);
