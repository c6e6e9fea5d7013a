/* What happens at the terminal. */
#pragma once

#include <wchar.h>

#include "base/key.h"

typedef enum {
    TERM_NONE, /* the wait is over, or the terminal has caught up */
    TERM_KEY,
    TERM_PASTE,
    TERM_PRESS, /* of the left button */
    TERM_DRAG,
    TERM_RELEASE,
    TERM_WHEEL_UP,
    TERM_WHEEL_DOWN,
    TERM_CURSOR, /* the terminal says where its cursor is; term_wait keeps this to itself */
    TERM_RESIZE, /* the screen needs painting, perhaps at another size */
    TERM_AWAY,   /* the player cannot see: the next wait suspends, or the link has stalled */
    TERM_NEWS,   /* the descriptor given to term_listen is ready */
    TERM_END,    /* a hang-up, or a signal to end */
} TermEventKind;

typedef struct {
    TermEventKind kind;
    Key key;
    int x, y;            /* of the mouse or the cursor, from 0 */
    const wchar_t *text; /* of a paste: one line, safe to show, good until the next event */
} TermEvent;
