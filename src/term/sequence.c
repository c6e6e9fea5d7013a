#include "term/sequence.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/util.h"

/* A terminal may send these whatever TERM says. Each follows an Esc. */
static const struct {
    const char *text;
    Key key;
} keys[] = {
    {"[A", KB_UP},
    {"[B", KB_DOWN},
    {"[C", KB_RIGHT},
    {"[D", KB_LEFT},
    {"OA", KB_UP},
    {"OB", KB_DOWN},
    {"OC", KB_RIGHT},
    {"OD", KB_LEFT},
    {"OM", KB_ENTER},
    {"[1;2A", KB_SHIFT_UP},
    {"[1;2B", KB_SHIFT_DOWN},
    {"[1;2C", KB_SHIFT_RIGHT},
    {"[1;2D", KB_SHIFT_LEFT},
    {"[a", KB_SHIFT_UP},
    {"[b", KB_SHIFT_DOWN},
    {"[c", KB_SHIFT_RIGHT},
    {"[d", KB_SHIFT_LEFT},
    {"[H", KB_HOME},
    {"[F", KB_END},
    {"[1~", KB_HOME},
    {"[4~", KB_END},
    {"[5~", KB_PAGE_UP},
    {"[6~", KB_PAGE_DOWN},
    {"[3~", KB_DELETE},
};

enum { BUTTON_NONE = 3, MODIFIERS = 4 | 8 | 16, MOTION = 32, WHEEL = 64, OLD_MOUSE_BIAS = 32 };

static SequenceKind read_key(Key key, TermEvent *event)
{
    *event = (TermEvent){.kind = TERM_KEY, .key = key};
    return SEQUENCE_EVENT;
}

static SequenceKind read_character(const Sequence *sequence, TermEvent *event)
{
    wchar_t character;
    const size_t size = mbrtowc(&character, sequence->bytes, sequence->size, &(mbstate_t){0});
    if (size == (size_t)-2)
        return SEQUENCE_PARTIAL;
    if (size != sequence->size || character >= KB_LEFT)
        return SEQUENCE_UNKNOWN;
    return read_key(character == '\n'   ? KB_ENTER
                    : character == '\b' ? KB_BACKSPACE
                                        : character,
                    event);
}

/* Columns and rows are reported from 1. */
static SequenceKind read_mouse(long button, long column, long row, TermEvent *event)
{
    enum { FAR = 9999 };
    const long code = button & ~(long)MODIFIERS;
    *event = (TermEvent){
        .kind = code == 0             ? TERM_PRESS
                : code == MOTION      ? TERM_DRAG
                : code == BUTTON_NONE ? TERM_RELEASE
                : code == WHEEL       ? TERM_WHEEL_UP
                : code == WHEEL + 1   ? TERM_WHEEL_DOWN
                                      : TERM_NONE,
        .x = (int)CLAMP(column, 1, FAR) - 1,
        .y = (int)CLAMP(row, 1, FAR) - 1,
    };
    return event->kind == TERM_NONE ? SEQUENCE_UNKNOWN : SEQUENCE_EVENT;
}

/* "M" and three bytes. */
static SequenceKind read_old_mouse(const char *report, TermEvent *event)
{
    const unsigned char *bytes = (const unsigned char *)report;
    return read_mouse(bytes[1] - OLD_MOUSE_BIAS, bytes[2] - OLD_MOUSE_BIAS,
                      bytes[3] - OLD_MOUSE_BIAS, event);
}

/* "<0;12;5M", or with "m" for a release. */
static SequenceKind read_new_mouse(const char *report, TermEvent *event)
{
    long numbers[3];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (*report != (i ? ';' : '<'))
            return SEQUENCE_UNKNOWN;
        char *end;
        numbers[i] = strtol(report + 1, &end, 10);
        report = end;
    }
    if (*report != 'M' && *report != 'm')
        return SEQUENCE_UNKNOWN;
    return read_mouse(numbers[0] | (*report == 'm' ? BUTTON_NONE : 0), numbers[1], numbers[2],
                      event);
}

/* `text` is what followed the Esc. */
static bool is_whole(const char *text, size_t size)
{
    if (size == 0)
        return false;
    const char last = text[size - 1];
    if (strchr("]P_^", text[0])) /* a string, up to a bell or the backslash after an Esc */
        return last == '\a' || last == '\\';
    if (text[0] != '[' && text[0] != 'O') /* Alt and a key */
        return true;
    if (strncmp(text, "[M", 2) == 0)
        return size == 5;
    if (strncmp(text, "[[", 2) == 0) /* the Linux console's function keys */
        return size == 3;
    return size > 1 && ((last >= '@' && last <= '~') || last == '$');
}

static SequenceKind read_escaped(const char *text, size_t size, TermEvent *event)
{
    if (!is_whole(text, size))
        return SEQUENCE_PARTIAL;
    if (strcmp(text, "[0n") == 0)
        return SEQUENCE_ANSWER;
    if (strncmp(text, "[M", 2) == 0)
        return read_old_mouse(text + 1, event);
    if (strncmp(text, "[<", 2) == 0)
        return read_new_mouse(text + 1, event);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(text, keys[i].text) == 0)
            return read_key(keys[i].key, event);
    return SEQUENCE_UNKNOWN;
}

SequenceKind sequence_add(Sequence *sequence, char byte, TermEvent *event)
{
    /* Of one that is too long to be ours, only the start and the end matter. */
    sequence->size = MIN(sequence->size, sizeof sequence->bytes - 2);
    sequence->bytes[sequence->size++] = byte;

    const SequenceKind kind = sequence->bytes[0] == KB_ESCAPE
                                  ? read_escaped(sequence->bytes + 1, sequence->size - 1, event)
                                  : read_character(sequence, event);
    if (kind != SEQUENCE_PARTIAL)
        *sequence = (Sequence){0};
    return kind;
}
