#include "term/keyboard.h"

#include <curses.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/util.h"

/* The least wait for the rest of a sequence, in microseconds. An answer alone is not proof that
 * there is none, as a multiplexer gives it from this side of the link. */
enum { SEQUENCE_PATIENCE = 350000, PASTE_PATIENCE = 2000000 };

struct Keyboard {
    WINDOW *pad; /* reading from a window would refresh it, out of turn */
    Sequence sequence;
    int64_t last_answer;
};

/* What curses finds through terminfo is passed on as xterm would send it. */
static const struct {
    int code;
    const char *bytes;
} keys[] = {
    {KEY_LEFT, "\033[D"},  {KEY_RIGHT, "\033[C"},    {KEY_UP, "\033[A"},
    {KEY_DOWN, "\033[B"},  {KEY_SLEFT, "\033[1;2D"}, {KEY_SRIGHT, "\033[1;2C"},
    {KEY_SR, "\033[1;2A"}, {KEY_SF, "\033[1;2B"},    {KEY_HOME, "\033[H"},
    {KEY_END, "\033[F"},   {KEY_PPAGE, "\033[5~"},   {KEY_NPAGE, "\033[6~"},
    {KEY_DC, "\033[3~"},   {KEY_BACKSPACE, "\177"},  {KEY_ENTER, "\r"},
    {KEY_BTAB, "\033[Z"},
};

Keyboard *keyboard_new(void)
{
    Keyboard *keyboard = memory_new(1, sizeof *keyboard);
    *keyboard = (Keyboard){.pad = memory_checked(newpad(1, 1))};
    set_escdelay(0); /* the waiting is done here, where it holds up no frame */
    nodelay(keyboard->pad, true);
    keyboard_listen(keyboard); /* the first call loads the table of keys that is changed below */

    /* Curses knows only the mouse format that terminfo names, and reorders or drops reports that
     * come together. Shift+Up and Shift+Down have a second name, under which it has no key. */
    keyok(KEY_MOUSE, false);
    define_key("\033[1;2A", KEY_SR);
    define_key("\033[1;2B", KEY_SF);
    return keyboard;
}

void keyboard_listen(Keyboard *keyboard)
{
    keypad(keyboard->pad, true);
}

void keyboard_free(Keyboard *keyboard)
{
    delwin(keyboard->pad);
    free(keyboard);
}

static void add_byte(Keyboard *keyboard, char byte, Pacing *pacing)
{
    const int64_t now = clock_microseconds();
    if (sequence_add(&keyboard->sequence, byte, now)) {
        keyboard->last_answer = now;
        pacing_note_answer(pacing, now);
    }
}

static const char *bytes_of(int code)
{
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].code == code)
            return keys[i].bytes;
    return NULL;
}

/* Any other key goes on as it came: terminfo has many names for those of the number pad. */
static void add_key(Keyboard *keyboard, int code, Pacing *pacing)
{
    char *sent = keybound(code, 0);
    const char *bytes = bytes_of(code);
    if (!bytes && sent && *sent == KB_ESCAPE)
        bytes = sent;
    while (bytes && *bytes)
        add_byte(keyboard, *bytes++, pacing);
    free(sent);
}

bool keyboard_wants_answer(const Keyboard *keyboard)
{
    const int64_t since = sequence_unfinished_since(&keyboard->sequence);
    return since && keyboard->last_answer <= since;
}

int64_t keyboard_deadline(const Keyboard *keyboard, const Pacing *pacing)
{
    const Sequence *sequence = &keyboard->sequence;
    const int64_t since = sequence_unfinished_since(sequence);
    if (!since)
        return INT64_MAX;
    const int64_t least = since + (sequence->paste.is_open ? PASTE_PATIENCE : SEQUENCE_PATIENCE);
    return keyboard_wants_answer(keyboard) ? MAX(least, pacing_last_call(pacing)) : least;
}

KeyboardResult keyboard_read(Keyboard *keyboard, Pacing *pacing, TermEvent *event)
{
    KeyboardResult result = KEYBOARD_EMPTY;
    while (!sequence_take(&keyboard->sequence, false, event)) {
        const bool is_overdue = clock_microseconds() >= keyboard_deadline(keyboard, pacing);
        const int code = wgetch(keyboard->pad);
        if (code == ERR)
            return is_overdue && sequence_take(&keyboard->sequence, true, event) ? KEYBOARD_EVENT
                                                                                 : result;
        if (code >= KEY_MIN)
            add_key(keyboard, code, pacing);
        else
            add_byte(keyboard, (char)code, pacing);
        result = KEYBOARD_USED;
    }
    return KEYBOARD_EVENT;
}
