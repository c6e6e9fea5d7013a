/* Turns what curses reads into events. */
#pragma once

#include "term/pacing.h"
#include "term/sequence.h"

typedef struct Keyboard Keyboard;

/* Curses must have started. */
Keyboard *keyboard_new(void);
void keyboard_free(Keyboard *keyboard);

/* Has the terminal send its keys as terminfo describes them, until curses is next left. */
void keyboard_listen(Keyboard *keyboard);

typedef enum {
    KEYBOARD_EMPTY, /* there was not one byte */
    KEYBOARD_USED,  /* there were some, which made no event */
    KEYBOARD_EVENT,
} KeyboardResult;

/* Takes the next event from the input that has come, and tells `pacing` of answers on the way.
 * Curses keeps bytes where poll cannot see them, so sleep only after KEYBOARD_EMPTY. */
KeyboardResult keyboard_read(Keyboard *keyboard, Pacing *pacing, TermEvent *event);

/* An Esc may be a key, or the start of a sequence that the link has split. The terminal's next
 * answer settles that, since it cannot overtake the rest. This says whether one is wanted. */
bool keyboard_wants_answer(const Keyboard *keyboard);

/* When to read again though no more input has come; INT64_MAX if there is no need. */
int64_t keyboard_deadline(const Keyboard *keyboard, const Pacing *pacing);
