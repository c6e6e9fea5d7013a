/* All that a player can choose the keys for, and the keys that each usually has. */
#pragma once

#include "base/key.h"

/* Each four are in the order of Direction. */
typedef enum {
    CONTROL_LEFT,
    CONTROL_RIGHT,
    CONTROL_UP,
    CONTROL_DOWN,
    CONTROL_SELECT,
    CONTROL_SWAP_LEFT,
    CONTROL_SWAP_RIGHT,
    CONTROL_SWAP_UP,
    CONTROL_SWAP_DOWN,
    CONTROL_BOOSTER_1,
    CONTROL_BOOSTER_2,
    CONTROL_BOOSTER_3,
    CONTROL_BOOSTER_4,
    CONTROL_HINT,
    CONTROL_UNDO,
    CONTROL_REDO,
    CONTROL_RESTART,
    CONTROL_PAUSE,
    CONTROL_VIEW,
    CONTROL_HELP,
    CONTROL_BACK,

    CONTROL_EDIT_LEFT,
    CONTROL_EDIT_RIGHT,
    CONTROL_EDIT_UP,
    CONTROL_EDIT_DOWN,
    CONTROL_EDIT_CURSOR_LEFT,
    CONTROL_EDIT_CURSOR_RIGHT,
    CONTROL_EDIT_CURSOR_UP,
    CONTROL_EDIT_CURSOR_DOWN,
    CONTROL_EDIT_STROKE_LEFT,
    CONTROL_EDIT_STROKE_RIGHT,
    CONTROL_EDIT_STROKE_UP,
    CONTROL_EDIT_STROKE_DOWN,
    CONTROL_EDIT_SELECT,
    CONTROL_EDIT_SAVE,
    CONTROL_EDIT_SAVE_AS,
    CONTROL_EDIT_UNDO,
    CONTROL_EDIT_REDO,
    CONTROL_EDIT_TEST,
    CONTROL_EDIT_TUNE,
    CONTROL_EDIT_FIX,
    CONTROL_EDIT_LEVEL_BEFORE,
    CONTROL_EDIT_LEVEL_AFTER,
    CONTROL_EDIT_PROPERTIES,
    CONTROL_EDIT_DIFFICULTY,
    CONTROL_EDIT_BOT,
    CONTROL_EDIT_PACK,
    CONTROL_EDIT_FIND,
    CONTROL_EDIT_NEXT_FAULT,
    CONTROL_EDIT_ADD,
    CONTROL_EDIT_COPY,
    CONTROL_EDIT_DELETE,
    CONTROL_EDIT_MOVE_UP,
    CONTROL_EDIT_MOVE_DOWN,
    CONTROL_EDIT_MOVE_TO,
    CONTROL_EDIT_ERASE,
    CONTROL_EDIT_FILL,
    CONTROL_EDIT_TOOL_BEFORE,
    CONTROL_EDIT_TOOL_AFTER,
    CONTROL_EDIT_LESS,
    CONTROL_EDIT_MORE,
    CONTROL_EDIT_MIRROR,
    CONTROL_EDIT_SIZE,
    CONTROL_EDIT_HIDE_LAYER,
    CONTROL_EDIT_SHOW_LAYER,
    CONTROL_EDIT_FINE,
    CONTROL_EDIT_ELEMENTS,
    CONTROL_EDIT_RENAME,
    CONTROL_EDIT_DRAW,
    CONTROL_EDIT_PAINT_WITH,
    CONTROL_EDIT_CLEAR,
    CONTROL_EDIT_COLOR,
    CONTROL_EDIT_GLYPH,
    CONTROL_EDIT_HELP,
    CONTROL_EDIT_BACK,

    CONTROL_COUNT,
    CONTROL_EDITORS_FIRST = CONTROL_EDIT_LEFT,
    CONTROL_NONE = CONTROL_COUNT,
} Control;

enum { CONTROL_KEYS_MAX = 4 };

/* Ends with 0. */
typedef struct {
    Key keys[CONTROL_KEYS_MAX + 1];
} KeyList;

/* The screens that have a control, as bits. */
enum {
    IN_GAME = 1 << 0, /* and on every other screen that is not the editor's own */
    ON_LEVELS = 1 << 1,
    ON_PAINT = 1 << 2,
    ON_PROPERTIES = 1 << 3,
    ON_ENTRIES = 1 << 4,
    ON_SPRITE = 1 << 5,
    ON_DIFFICULTY = 1 << 6,
};

typedef struct {
    const char *name;  /* in settings.json, and in a tip */
    const char *label; /* on the screen of keys */
    unsigned screens;
    KeyList usual;
    KeyList azerty; /* if they differ there */
    Key fixed;      /* works whatever is chosen, so that nobody is locked out; or 0 */
} ControlRow;
extern const ControlRow control_table[CONTROL_COUNT];
