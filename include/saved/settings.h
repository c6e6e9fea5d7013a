/* How the player likes the game shown. One table drives the file, the options and the screen. */
#pragma once

#include "base/errors.h"
#include "saved/display.h"
#include "saved/keymap.h"

typedef enum { KEYBOARD_AUTO, KEYBOARD_QWERTY, KEYBOARD_AZERTY } KeyboardKind;

typedef struct {
    char theme[1024]; /* a built-in theme's name, or a file's path */
    TileSize tiles;
    Speed speed;
    bool ascii, color, scenery, mouse, bell, idle_hint;
    KeyboardKind keyboard;
    Keymap keys; /* not in setting_table: they have a screen of their own */
} Settings;

typedef enum {
    SETTING_THEME,
    SETTING_TILES,
    SETTING_SPEED,
    SETTING_ASCII,
    SETTING_COLOR,
    SETTING_MOUSE,
    SETTING_BELL,
    SETTING_IDLE_HINT,
    SETTING_KEYBOARD,
    SETTING_SCENERY,
} SettingId;
enum { SETTING_COUNT = SETTING_SCENERY + 1 };

typedef enum { SETTING_IS_TEXT, SETTING_IS_CHOICE, SETTING_IS_SWITCH } SettingKind;

typedef struct {
    const char *key;    /* in the file */
    const char *option; /* "tiles" for --tiles; a switch has --bell and --no-bell */
    const char *label, *help;
    SettingKind kind;
    int choice_count;
    const char *const *choices; /* a switch has "off" and "on"; text has none */
    size_t offset;
} Setting;
extern const Setting setting_table[SETTING_COUNT];

Settings settings_default(void);

/* A setting as text, which for all but the theme is one of its choices. */
const char *settings_get(const Settings *settings, SettingId id);

/* Returns false, and changes nothing, if the setting cannot be `text`. */
bool settings_set(Settings *settings, SettingId id, const char *text);

/* Moves a choice or a switch on by `step`, 1 or -1, going round at the ends. */
void settings_step(Settings *settings, SettingId id, int step);

/* What was saved, over the defaults. Trouble with the file is told in `notices`. */
Settings settings_load(Errors *notices);

/* False where NO_COLOR is set, which loading obeys. */
bool settings_allow_color(void);

/* Saves one setting, and leaves the others as the file has them: so an option given for one run is
 * never saved, and two games at once keep each other's changes. */
bool settings_save(const Settings *settings, SettingId id, Errors *notices);

/* The same for the keys. */
bool settings_save_keys(const Settings *settings, Errors *notices);
