/* What keys mean. A screen's table of bindings also writes its foot and its help. */
#pragma once

#include <wchar.h>

#include "saved/keymap.h"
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
    ACTION_PRACTISE,
    ACTION_WATCH,
    ACTION_SHARE,
    ACTION_SAVE_AS,

    ACTION_OWN, /* a screen numbers those that no other shares from here */
} Action;

typedef struct {
    int action;
    int value;
} Intent;

/* Among a binding's keys, stands for those that the player has for a control: KEYS_FOR(UNDO). */
#define KEYS_FOR(control) (-1 - CONTROL_##control)

enum { BINDING_KEYS_MAX = 8 };

/* A table of these ends with {0}. The foot and the help name the keys by themselves. */
typedef struct {
    int action;
    Key keys[BINDING_KEYS_MAX];
    const char *verb; /* for the foot, if it is to be there: "undo" */
    int rank;         /* a narrow foot drops the highest first */
    const char *help;

    int span;          /* the keys come in groups of this many; a key's place in one is its value */
    const char *label; /* what the foot shows for such a group, of keys that are fixed: "↑↓" */
} Binding;

/* Keys and rows that many tables share. */
/* clang-format off */
#define ARROW_KEYS KB_LEFT, KB_RIGHT, KB_UP, KB_DOWN
#define CURSOR_KEYS ARROW_KEYS, KEYS_FOR(LEFT), KEYS_FOR(RIGHT), KEYS_FOR(UP), KEYS_FOR(DOWN)
#define BOOSTER_KEYS KEYS_FOR(BOOSTER_1), KEYS_FOR(BOOSTER_2), KEYS_FOR(BOOSTER_3), KEYS_FOR(BOOSTER_4)
#define SELECT_KEYS KB_ENTER, KEYS_FOR(SELECT)
#define BACK_KEYS KEYS_FOR(BACK), KB_ESCAPE

#define BIND_CURSOR(label_, verb_) {ACTION_CURSOR, {CURSOR_KEYS}, verb_, 2, .span = 4, .label = (label_)}
#define BIND_PAGES \
    {ACTION_PAGE, {KB_PAGE_UP, KB_PAGE_DOWN}, .span = 2}, {ACTION_EDGE, {KB_HOME, KB_END}, .span = 2}
#define BIND_SELECT(verb_) {ACTION_SELECT, {SELECT_KEYS}, verb_, .rank = 1}
#define BIND_BACK(verb_) {ACTION_BACK, {BACK_KEYS}, .verb = (verb_)}
/* clang-format on */

/* ACTION_NONE for a key that is not in the table. The player's keys go before the table's own. */
Intent keys_look_up(const Keymap *keymap, const Binding *table, Key key);

/* The keys that reach one binding of a table. They end with 0. */
typedef struct {
    wchar_t keys[BINDING_KEYS_MAX * CONTROL_KEYS_MAX + 1];
} BoundKeys;
BoundKeys keys_bound(const Keymap *keymap, const Binding *table, const Binding *binding);

/* The first of them, for the foot: "enter". Empty if there is none. */
KeyName keys_label(const Keymap *keymap, const Binding *table, const Binding *binding);

/* All of them, for the help: "arrows hjkl wasd". */
typedef struct {
    char text[200];
} KeyNames;
KeyNames keys_names(const Keymap *keymap, const Binding *table, const Binding *binding);

/* The way that a step of ACTION_PAGE, ACTION_EDGE or ACTION_SCROLL goes: -1 or 1. */
static inline int intent_sign(Intent intent)
{
    return intent.value ? 1 : -1;
}
