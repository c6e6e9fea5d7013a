/* A short list of things to do, as in the menu and the dialogs. One click chooses. */
#pragma once

#include "ui/list.h"

typedef struct {
    Intent intent;
    char label[48];
    char detail[160];
    bool shows_key;
} Choice;

/* Starts as {0}. */
typedef struct {
    Choice items[16];
    List list;
} Choices;

/* As a detail: the key that does the same on this screen. */
#define CHOICE_KEY NULL

/* `detail` goes at the right, where it is cut short first. */
void choices_add(Choices *choices, Intent intent, const char *label, const char *detail);

/* The same for an action that has no value. */
static inline void choices_offer(Choices *choices, int action, const char *label,
                                 const char *detail)
{
    choices_add(choices, (Intent){.action = action}, label, detail);
}

void choices_draw(Choices *choices, App *app, Rect rect);

/* Gives the chosen intent, ACTION_NONE if the selection only moved, or else `intent`. */
Intent choices_act(Choices *choices, Intent intent);

/* A dialog is an overlay whose answer goes to the screen beneath it. */

void *dialog_push(App *app, const ScreenType *type, size_t size);

/* Draws an empty box in mid-screen, and returns its inside: `rows` high if it fits. */
enum { DIALOG_WIDTH = 36 };
Rect dialog_box(App *app, int rows);
int dialog_width(const App *app); /* of that inside */

/* Unless the intent is ACTION_NONE, closes the dialog and sends it on. */
void dialog_answer(App *app, Intent intent);
