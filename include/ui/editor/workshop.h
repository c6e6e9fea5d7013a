/* What the editor's screens share: the open pack, the bot at work on it, and a message line. */
#pragma once

#include "bot/tune.h"
#include "editor/editor.h"
#include "editor/gauge.h"
#include "ui/app.h"
#include "ui/editor/keys.h"
#include "ui/phrases.h"

/* Starts with only its editor, which it owns. */
typedef struct {
    Editor *editor;
    Gauge gauge;
    uint64_t gauged; /* the editor's revision that the gauge and the tuner are for */
    Tuner *tuner;    /* while it tunes */
    Phrase message;  /* until the next key */
    StyleName message_style;
} Workshop;

void workshop_close(Workshop *shop);

void workshop_say(Workshop *shop, StyleName style, const char *format, ...) PRINTF_LIKE(3);

/* Carries out the actions that every screen has, and returns whether the intent was one. A screen
 * passes it every intent first, and must then expect another level, or another screen on top. */
bool workshop_act(App *app, Workshop *shop, Intent intent);

/* Members of a ScreenType, for a screen whose state begins with a pointer to the workshop. */
bool workshop_work(App *app, void *self);
const char *workshop_verb(const void *self, const Binding *binding);

/* Asks before overwriting another's work. Sends ACTION_SAVED to the screen once it has saved. */
void workshop_save(App *app, Workshop *shop);

/* In verdict.c */

/* "pack.json · unsaved" */
Phrase workshop_file_note(const Workshop *shop);

/* "3 of 20 · Jam Jar" */
Phrase workshop_level_note(const Workshop *shop);

/* Draws the selected level's faults, or else the bot's opinion, at the top of `rect`. */
void workshop_draw_verdict(App *app, const Workshop *shop, Rect rect);
enum { VERDICT_ROWS = 2 }; /* for the bot's */

/* Returns false if there is none. */
bool workshop_draw_message(App *app, const Workshop *shop, Rect row);
