#include "term/escapes.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"

/* clang-format off */
static const struct {
    const char *text;
    Key key;
} keys[] = {
    {"[A", KB_UP},          {"[B", KB_DOWN},          {"[C", KB_RIGHT},          {"[D", KB_LEFT},
    {"OA", KB_UP},          {"OB", KB_DOWN},          {"OC", KB_RIGHT},          {"OD", KB_LEFT},
    {"[1;2A", KB_SHIFT_UP}, {"[1;2B", KB_SHIFT_DOWN}, {"[1;2C", KB_SHIFT_RIGHT}, {"[1;2D", KB_SHIFT_LEFT},
    {"[a", KB_SHIFT_UP},    {"[b", KB_SHIFT_DOWN},    {"[c", KB_SHIFT_RIGHT},    {"[d", KB_SHIFT_LEFT},
    {"[H", KB_HOME},        {"OH", KB_HOME},          {"[1~", KB_HOME},          {"[7~", KB_HOME},
    {"[F", KB_END},         {"OF", KB_END},           {"[4~", KB_END},           {"[8~", KB_END},
    {"[5~", KB_PAGE_UP},    {"[6~", KB_PAGE_DOWN},    {"[3~", KB_DELETE},        {"[Z", KB_SHIFT_TAB},
    {"OM", KB_ENTER},       {"OX", '='},
};
/* clang-format on */

enum { BUTTON_NONE = 3, MODIFIERS = 4 | 8 | 16, MOTION = 32, WHEEL = 64, OLD_MOUSE_BIAS = 32 };

/* Columns and rows are reported from 1. */
static TermEvent read_mouse(long button, long column, long row)
{
    enum { FAR = 9999 };
    const long code = button & ~(long)MODIFIERS;
    return (TermEvent){
        .kind = code == 0             ? TERM_PRESS
                : code == MOTION      ? TERM_DRAG
                : code == BUTTON_NONE ? TERM_RELEASE
                : code == WHEEL       ? TERM_WHEEL_UP
                : code == WHEEL + 1   ? TERM_WHEEL_DOWN
                                      : TERM_NONE,
        .x = (int)CLAMP(column, 1, FAR) - 1,
        .y = (int)CLAMP(row, 1, FAR) - 1,
    };
}

/* "M" and three bytes. */
static TermEvent read_old_mouse(const char *report)
{
    const unsigned char *bytes = (const unsigned char *)report;
    return read_mouse(bytes[1] - OLD_MOUSE_BIAS, bytes[2] - OLD_MOUSE_BIAS,
                      bytes[3] - OLD_MOUSE_BIAS);
}

/* "<0;12;5M", or with "m" for a release. */
static TermEvent read_new_mouse(const char *report)
{
    long numbers[3];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (*report != (i ? ';' : '<'))
            return (TermEvent){0};
        char *end;
        numbers[i] = strtol(report + 1, &end, 10);
        report = end;
    }
    if (*report != 'M' && *report != 'm')
        return (TermEvent){0};
    return read_mouse(numbers[0] | (*report == 'm' ? BUTTON_NONE : 0), numbers[1], numbers[2]);
}

/* "[2;5R". Only the second row is asked about: on the first, this is F3 with Shift or Ctrl. */
static TermEvent read_cursor(const char *column)
{
    char *end;
    const long x = strtol(column, &end, 10);
    const bool is_report = strcmp(end, "R") == 0 && x > 0 && x <= INT_MAX;
    return is_report ? (TermEvent){.kind = TERM_CURSOR, .x = (int)x - 1, .y = 1} : (TermEvent){0};
}

/* The number pad sends "Oj" to "Oy" for the characters from '*' to '9'. */
static Key key_of(const char *text)
{
    if (text[0] == 'O' && text[1] >= 'j' && text[1] <= 'y')
        return text[1] - 'j' + '*';
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(text, keys[i].text) == 0)
            return keys[i].key;
    return 0;
}

TermEvent escapes_look_up(const char *text)
{
    if (strncmp(text, "[M", 2) == 0)
        return read_old_mouse(text + 1);
    if (strncmp(text, "[<", 2) == 0)
        return read_new_mouse(text + 1);
    if (strncmp(text, "[2;", 3) == 0)
        return read_cursor(text + 3);
    const Key key = key_of(text);
    return (TermEvent){.kind = key ? TERM_KEY : TERM_NONE, .key = key};
}
