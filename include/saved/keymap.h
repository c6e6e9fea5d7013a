/* Which keys the player has for each control. On any one screen a key belongs to one control
 * at most. */
#pragma once

#include "saved/controls.h"

/* {0} has the usual keys of a QWERTY keyboard. */
typedef struct {
    bool is_azerty;
    bool is_chosen[CONTROL_COUNT];
    KeyList chosen[CONTROL_COUNT];
} Keymap;

/* Those that were chosen, or else the usual ones that no control beside it was given. The fixed key
 * is not among them. */
KeyList keymap_keys(const Keymap *keymap, Control control);

bool keymap_has(const Keymap *keymap, Control control, Key key);

/* A control on any of those screens for which the player chose the key, or CONTROL_NONE. */
Control keymap_chosen_for(const Keymap *keymap, unsigned screens, Key key);

/* Whether there is none, so that the key keeps any usual meaning there. */
bool keymap_is_free(const Keymap *keymap, unsigned screens, Key key);

/* Why no control can be given the key, to follow its name; or NULL. */
const char *keymap_refusal(Key key);

/* Leaves a control with no keys, for keymap_add to give it others. */
void keymap_clear(Keymap *keymap, Control control);

/* Gives a control one more key, which any control beside it loses. False if it has no room. */
bool keymap_add(Keymap *keymap, Control control, Key key);

/* Gives a control its usual keys, which the controls beside it lose. */
void keymap_reset(Keymap *keymap, Control control);

/* The name of the key to tell a player of. */
KeyName keymap_name(const Keymap *keymap, Control control);

/* Copies a text, with the name of its key for each control that is named in braces, as in
 * "Press {undo}". For the caller to free. */
char *keymap_fill_in(const Keymap *keymap, const char *text);
