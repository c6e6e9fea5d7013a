/* Dialogs that ask for a choice or a line of text. Each sends its answer to the screen
 * beneath it. */
#pragma once

#include "ui/choices.h"

/* Opens a question, and returns the choices for the caller to add. Esc answers `on_escape`.
 * The texts are copied. */
Choices *ask_open(App *app, const char *title, const char *text, int on_escape);

/* Asks whether to take a step that cannot be taken back. The first choice, `no`, and Esc answer
 * ACTION_PAUSE. */
void ask_to_confirm(App *app, const char *title, const char *text, const char *no, const char *yes,
                    int on_yes);

/* Says why not in `errors`, or else takes the text. It must leave the screens alone. */
typedef bool PromptTaker(void *context, const char *text, Errors *errors);

/* The texts are copied. */
typedef struct {
    const char *title, *help, *text;
    bool is_begun; /* `text` is the start of what is typed, not a value that typing replaces */
    PromptTaker *take;
    void *context;
    int on_taken;
} PromptSetup;

/* Asks for a line of text. */
void prompt_open(App *app, const PromptSetup *setup);

/* An empty box, as wide as a line of text needs, with a title and a paragraph at the top. Returns
 * the `rows` that are beneath them. */
Rect ask_box(App *app, const char *title, const char *text, int rows);
int ask_box_width(const App *app);
