/* Which keys the player has for each control. A key belongs to one control at most. */
#pragma once

#include "base/key.h"

/* Something that a player can choose the keys for. Each four are in the order of Direction. */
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
    CONTROL_COUNT,
    CONTROL_NONE = CONTROL_COUNT,
} Control;

enum { CONTROL_KEYS_MAX = 4 };

/* Ends with 0. */
typedef struct {
    Key keys[CONTROL_KEYS_MAX + 1];
} KeyList;

typedef struct {
    const char *name;  /* in settings.json, and in a tip */
    const char *label; /* on the screen of keys */
    KeyList usual;
    KeyList azerty; /* if they differ there */
    Key fixed;      /* works whatever is chosen, so that nobody is locked out; or 0 */
} ControlRow;
extern const ControlRow control_table[CONTROL_COUNT];

/* {0} has the usual keys of a QWERTY keyboard. */
typedef struct {
    bool is_azerty;
    bool is_chosen[CONTROL_COUNT];
    KeyList chosen[CONTROL_COUNT];
} Keymap;

/* Those that were chosen, or else the usual ones that no other control was given. The fixed key is
 * not among them. */
KeyList keymap_keys(const Keymap *keymap, Control control);

/* The control that has the key, or CONTROL_NONE. */
Control keymap_owner(const Keymap *keymap, Key key);

/* Why no control can be given the key, to follow its name; or NULL. */
const char *keymap_refusal(Key key);

/* Leaves a control with no keys, for keymap_add to give it others. */
void keymap_clear(Keymap *keymap, Control control);

/* Gives a control one more key, which any other control loses. False if it has no room. */
bool keymap_add(Keymap *keymap, Control control, Key key);

/* Gives a control its usual keys, which other controls lose. */
void keymap_reset(Keymap *keymap, Control control);

/* The name of the key to tell a player of. */
KeyName keymap_name(const Keymap *keymap, Control control);

/* Copies a text, with the name of its key for each control that is named in braces, as in
 * "Press {undo}". For the caller to free. */
char *keymap_fill_in(const Keymap *keymap, const char *text);
