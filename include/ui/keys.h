/* What keys mean. A screen's table of bindings also writes its foot and its help. */
#pragma once

#include "term/event.h"

typedef enum {
    ACTION_NONE,

    /* Those that lists take */
    ACTION_CURSOR, /* its value is a Direction */
    ACTION_PAGE,   /* 0 up, 1 down */
    ACTION_EDGE,   /* 0 the first, 1 the last */
    ACTION_SCROLL, /* by the wheel: 0 up, 1 down */
    ACTION_PICK,   /* a click on the item of that number */
    ACTION_SELECT,

    ACTION_BACK,
    ACTION_HELP,
    ACTION_SETTINGS,
    ACTION_SWITCH_VIEW,

    ACTION_SWAP,    /* a Direction */
    ACTION_BOOSTER, /* a slot */
    ACTION_HINT,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_RESTART,
    ACTION_PAUSE,
    ACTION_LEAVE, /* whatever is held */
    ACTION_GIVE_UP,
    ACTION_SAME_DEAL,
    ACTION_NEXT_LEVEL,
    ACTION_WATCH,
    ACTION_SHARE,

    ACTION_OWN, /* a screen numbers those that no other shares from here */
} Action;

typedef struct {
    int action;
    int value;
} Intent;

/* A table of these ends with {0}. */
typedef struct {
    int action;
    Key keys[12];
    int span; /* the keys come in groups of this many; a key's place in one is its value */

    const char *label, *verb; /* for the foot, if it is to be there: "u", "undo" */
    int rank;                 /* a narrow foot drops the highest first */
    const char *names, *help; /* for the help */
} Binding;

#define ARROW_KEYS KB_LEFT, KB_RIGHT, KB_UP, KB_DOWN, 'h', 'l', 'k', 'j', 'a', 'd', 'w', 's'

/* Rows that many tables share. */
#define BIND_CURSOR(label_, verb_)                                                                 \
    {                                                                                              \
        ACTION_CURSOR, {ARROW_KEYS}, 4, label_, verb_, .rank = 2                                   \
    }
#define BIND_PAGES                                                                                 \
    {ACTION_PAGE, {KB_PAGE_UP, KB_PAGE_DOWN}, .span = 2},                                          \
    {                                                                                              \
        ACTION_EDGE, {KB_HOME, KB_END}, .span = 2                                                  \
    }
#define BIND_SELECT(verb_)                                                                         \
    {                                                                                              \
        ACTION_SELECT, {KB_ENTER, ' '}, .label = "enter", .verb = (verb_), .rank = 1               \
    }
#define BIND_BACK(verb_)                                                                           \
    {                                                                                              \
        ACTION_BACK, {'q', KB_ESCAPE}, .label = "q", .verb = (verb_)                               \
    }

/* ACTION_NONE for a key that is not in the table. */
Intent keys_look_up(const Binding *table, Key key);

/* The way that a step of ACTION_PAGE, ACTION_EDGE or ACTION_SCROLL goes: -1 or 1. */
static inline int intent_sign(Intent intent)
{
    return intent.value ? 1 : -1;
}
