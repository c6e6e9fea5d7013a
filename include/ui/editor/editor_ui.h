/* What the editor's screens share: the open pack, the bot at work on it, and a message line. */
#pragma once

#include "bot/tune.h"
#include "editor/editor.h"
#include "editor/win_rate_meter.h"
#include "ui/app.h"
#include "ui/editor/keys.h"
#include "ui/phrases.h"
#include "ui/preview.h"

/* Starts with only its editor, which it owns, and its world. */
typedef struct {
    Editor *editor;
    World world; /* the pack's, which the editor does not change */
    WinRateMeter meter;
    uint64_t metered; /* the editor's revision that the meter and the tuner are for */
    Tuner *tuner;     /* while it tunes */
    Preview preview;  /* of the selected level, as last drawn */
    Phrase message;   /* until the next key */
    StyleName message_style;
    char taken[NAME_SIZE]; /* an element on its way to the paint screen's hand, or "" */
} EditorUi;

void editor_ui_close(EditorUi *ui);

void editor_ui_say(EditorUi *ui, StyleName style, const char *format, ...) PRINTF_LIKE(3);

/* Says the first of them, if there is any, and frees them. */
void editor_ui_say_errors(EditorUi *ui, Errors *errors);

/* Like page_begin. A window with room to spare has a wider page, in the pack's scenery. */
Rect editor_ui_page(App *app, const char *title, const char *aside);

/* The selected level, dealt. It must have no faults. */
const Preview *editor_ui_preview(EditorUi *ui);

/* Carries out the actions that every screen has, and returns whether the intent was one. A screen
 * passes it every intent first, and must then expect another level, or another screen on top. */
bool editor_ui_act(App *app, EditorUi *ui, Intent intent);

/* As editor_change_nested, but says why not on the message line. */
bool editor_ui_change(EditorUi *ui, const NestedChange *change, bool joins);

/* Closes the top screen, and so all down to the paint screen, which takes up the element's tool. */
void editor_ui_take_element(App *app, EditorUi *ui, const char *name);

/* Closes the top screen, which shows `path`, if that has gone or an element has been taken. Such a
 * screen calls this when it resumes, and after the actions that every screen has. */
void editor_ui_leave_if_done(App *app, const EditorUi *ui, const KeyPath *path);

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

/* "elements › owl › onHit" */
Phrase feedback_path_note(const KeyPath *path);

/* As a percentage, which is 0% only for none and 100% only for all. */
Phrase feedback_share(double share);

/* Draws the selected level's faults, or else the bot's opinion, at the top of `rect`. */
void feedback_draw(App *app, const EditorUi *ui, Rect rect);
enum { FEEDBACK_ROWS = 2 }; /* for the bot's */

/* A line that may name the player's keys, as in "{editUndo}". So may a message. */
void feedback_draw_line(App *app, Rect row, StyleName style, const char *text);

/* Returns false if there is none. */
bool feedback_draw_message(App *app, const EditorUi *ui, Rect row);
