/* Reads the input that curses has no key for: UTF-8, the mouse in both of its formats, answers, and
 * keys that terminfo leaves out. Other sequences are swallowed, as their letters are keys. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "term/event.h"

typedef enum {
    SEQUENCE_PARTIAL, /* more bytes must follow */
    SEQUENCE_EVENT,
    SEQUENCE_ANSWER, /* to the question that ends a frame */
    SEQUENCE_UNKNOWN,
} SequenceKind;

/* Starts as {0}. */
typedef struct {
    char bytes[32];
    size_t size;
} Sequence;

/* Adds a byte. Unless the result is SEQUENCE_PARTIAL, the next byte starts afresh. */
SequenceKind sequence_add(Sequence *sequence, char byte, TermEvent *event);
