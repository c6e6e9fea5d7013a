/* What happens at the terminal. */
#pragma once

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

typedef enum {
    TERM_NONE, /* the wait is over, or the terminal has caught up */
    TERM_KEY,
    TERM_PRESS, /* of the left button */
    TERM_DRAG,
    TERM_RELEASE,
    TERM_WHEEL_UP,
    TERM_WHEEL_DOWN,
    TERM_RESIZE, /* the screen needs painting, perhaps at another size */
    TERM_AWAY,   /* the player cannot see: the next wait suspends, or the link has stalled */
    TERM_END,    /* a hang-up, or a signal to end */
} TermEventKind;

typedef struct {
    TermEventKind kind;
    Key key;
    int x, y; /* of the mouse, from 0 */
} TermEvent;
