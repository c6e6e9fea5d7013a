/* What all screens share: the terminal, the player's things, and the stack of screens. */
#pragma once

#include "format/installed_packs.h"
#include "saved/progress.h"
#include "saved/settings.h"
#include "term/term.h"
#include "ui/host.h"
#include "ui/screen.h"
#include "ui/typing.h"

/* A part of the last frame that can be clicked. */
typedef struct {
    Rect rect;
    Intent intent;
} Hotspot;

struct App {
    Term *term;
    Canvas canvas;
    Skin skin;
    Settings settings;
    Typing typing;
    Progress *progress;
    int64_t now; /* milliseconds */
    Host *host;  /* or NULL */

    /* Trouble to tell the player of. Each line is shown for a while, and printed on leaving. */
    Errors *notices;
    bool had_unsaved; /* at the last app_retry_saving */

    struct {
        BadgeSet waiting; /* the first is on show */
        int64_t began;
    } banner;            /* see ui/badge_banner.h */
    char *parting_words; /* for the shell, or NULL */

    /* Each is empty until the function of its name loads it. */
    InstalledPacks built_in_packs, installed_packs;

    struct {
        Screen *items;
        size_t count, capacity;
    } screens;
    bool screen_is_new; /* the top one has changed, and the loop has yet to notice */
    int64_t ignores_taps_until;
    struct {
        Hotspot *items;
        size_t count, capacity;
    } hotspots;
};

/* Takes over the terminal, or says why not in `errors`. `notices` must outlive the app. */
App *app_open(const Settings *settings, const Theme *theme, Size largest, Errors *notices,
              Errors *errors);

/* The one loop: advances by the clock, draws, does a slice of work, and sleeps until a frame or a
 * key. Runs until the last screen closes, the line hangs up or a signal ends the program. */
void loop_run(App *app);

/* Closes any screens that are left, and gives the terminal back. */
void app_close(App *app);

/* Has app_close print these lines, unless it will already. */
void app_leave_in_shell(App *app, const char *lines);

/* Tries again what failed to save, and tells the player if nothing is left. */
void app_retry_saving(App *app);

/* Applies every setting but the theme to the skin and the mouse. */
void app_apply_settings(App *app);

/* Applies only the keys, for the kind of keyboard that is set or has been detected. */
void app_apply_keys(App *app);

/* These save what the player has changed. What fails waits in the backlog. */
void app_save_setting(App *app, SettingId id);
void app_save_keys(App *app);

/* The built-in packs load at once. The installed ones, which include them, may take a while, and
 * the screen then says so. */
const InstalledPacks *app_built_in_packs(App *app);
const InstalledPacks *app_installed_packs(App *app);

/* The installed pack with that id, or NULL. A built-in one is found without loading the others. */
const Pack *app_find_pack(App *app, const char *id);

/* Frees the packs, so that the next use reads them again. */
void app_forget_packs(App *app);

/* The stack. A screen that closes itself must not touch its state afterwards. */

/* Returns the new screen's state: `size` bytes of zeros. */
void *app_push(App *app, const ScreenType *type, size_t size);
void app_pop(App *app);

/* There must be one. */
Screen *app_top(const App *app);

/* Has the top screen carry out an intent. */
void app_send(App *app, Intent intent);

/* For a screen that has opened while the player was still pressing Enter or clicking: it ignores
 * both until they have stopped for a moment. */
void app_ignore_taps(App *app);

/* While drawing: makes a click in `rect` send the intent. */
void app_hotspot(App *app, Rect rect, Intent intent);

/* The skin's, but that gold and orange words are made darker on pale paper. */
Style app_style(const App *app, StyleName name);
