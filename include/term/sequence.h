/* Turns the terminal's bytes into events: UTF-8, keys, the mouse in both of its formats, pastes and
 * answers. A sequence that means nothing here is swallowed, as its letters are keys. The start of
 * one that comes to nothing is noise, and takes no later key with it. Times are in microseconds. */
#pragma once

#include <stddef.h>

#include "term/event.h"

/* Have the terminal mark where a paste starts and ends. */
#define PASTE_MARKS_ON "\033[?2004h"
#define PASTE_MARKS_OFF "\033[?2004l"

enum { SEQUENCE_BYTES_MAX = 64, PASTE_LENGTH_MAX = 1023 };

/* The input that has yet to make an event. Starts as {0}. */
typedef struct {
    char bytes[SEQUENCE_BYTES_MAX];
    int64_t came[SEQUENCE_BYTES_MAX];
    size_t size;

    struct {
        bool is_open, owes_space;
        wchar_t text[PASTE_LENGTH_MAX + 1];
        size_t length;
        int64_t came; /* the last of it */
    } paste;
} Sequence;

/* Returns whether the byte ends an answer to PACING_QUESTION, which leaves no other trace. */
bool sequence_add(Sequence *sequence, char byte, int64_t now);

/* Takes the next event, if there is one; do so after each key's worth of bytes. With `is_overdue`,
 * what is unfinished is taken for all that there will be. */
bool sequence_take(Sequence *sequence, bool is_overdue, TermEvent *event);

/* When the last byte came of something that is unfinished, such as an Esc that may start an arrow;
 * 0 if nothing is. */
int64_t sequence_unfinished_since(const Sequence *sequence);
