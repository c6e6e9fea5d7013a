/* What the editor's screens share: the open pack, the bot at work on it, and a message line. */
#pragma once

#include "bot/tune.h"
#include "editor/editor.h"
#include "editor/win_rate_meter.h"
#include "ui/app.h"
#include "ui/editor/keys.h"
#include "ui/phrases.h"

/* Starts with only its editor, which it owns. */
typedef struct {
    Editor *editor;
    WinRateMeter meter;
    uint64_t metered; /* the editor's revision that the meter and the tuner are for */
    Tuner *tuner;     /* while it tunes */
    Phrase message;   /* until the next key */
    StyleName message_style;
} EditorUi;

void editor_ui_close(EditorUi *ui);

void editor_ui_say(EditorUi *ui, StyleName style, const char *format, ...) PRINTF_LIKE(3);

/* Carries out the actions that every screen has, and returns whether the intent was one. A screen
 * passes it every intent first, and must then expect another level, or another screen on top. */
bool editor_ui_act(App *app, EditorUi *ui, Intent intent);

/* Members of a ScreenType, for a screen whose state begins with a pointer to the EditorUi. */
bool editor_ui_work(App *app, void *self);
const char *editor_ui_verb(const void *self, const Binding *binding);

/* Asks before overwriting another's work. Sends ACTION_SAVED to the screen once it has saved. */
void editor_ui_save(App *app, EditorUi *ui);

/* In feedback.c */

/* "pack.json · unsaved" */
Phrase feedback_file_note(const EditorUi *ui);

/* "3 of 20 · Jam Jar" */
Phrase feedback_level_note(const EditorUi *ui);

/* Draws the selected level's faults, or else the bot's opinion, at the top of `rect`. */
void feedback_draw(App *app, const EditorUi *ui, Rect rect);
enum { FEEDBACK_ROWS = 2 }; /* for the bot's */

/* Returns false if there is none. */
bool feedback_draw_message(App *app, const EditorUi *ui, Rect row);
