#include "term/keyboard.h"

#include <curses.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/util.h"

enum {
    ESCAPE_MILLISECONDS = 60,      /* any less, and an arrow that is held up falls apart */
    SEQUENCE_MICROSECONDS = 500000 /* the longest gap inside any other sequence */
};

struct Keyboard {
    WINDOW *pad; /* reading from a window would refresh it, out of turn */
    Sequence sequence;
    int next; /* what was read past a lone Esc, or ERR */
    int64_t last_byte;
};

static const struct {
    int code;
    Key key;
} keys[] = {
    {KEY_LEFT, KB_LEFT},      {KEY_RIGHT, KB_RIGHT},         {KEY_UP, KB_UP},
    {KEY_DOWN, KB_DOWN},      {KEY_SLEFT, KB_SHIFT_LEFT},    {KEY_SRIGHT, KB_SHIFT_RIGHT},
    {KEY_SR, KB_SHIFT_UP},    {KEY_SF, KB_SHIFT_DOWN},       {KEY_HOME, KB_HOME},
    {KEY_END, KB_END},        {KEY_PPAGE, KB_PAGE_UP},       {KEY_NPAGE, KB_PAGE_DOWN},
    {KEY_DC, KB_DELETE},      {KEY_BACKSPACE, KB_BACKSPACE}, {KEY_ENTER, KB_ENTER},
    {KEY_BTAB, KB_SHIFT_TAB},
};

Keyboard *keyboard_new(void)
{
    Keyboard *keyboard = memory_new(1, sizeof *keyboard);
    *keyboard = (Keyboard){.pad = memory_checked(newpad(1, 1)), .next = ERR};
    set_escdelay(ESCAPE_MILLISECONDS);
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

static int next_code(Keyboard *keyboard)
{
    const int code = keyboard->next == ERR ? wgetch(keyboard->pad) : keyboard->next;
    keyboard->next = ERR;
    return code;
}

static bool is_lone_escape(const Sequence *sequence, int next)
{
    return sequence->size == 1 && sequence->bytes[0] == KB_ESCAPE &&
           (next == ERR || next == KB_ESCAPE || next >= KEY_MIN);
}

static KeyboardResult take_key(Keyboard *keyboard, Key key, TermEvent *event)
{
    keyboard->sequence = (Sequence){0};
    *event = (TermEvent){.kind = TERM_KEY, .key = key};
    return KEYBOARD_EVENT;
}

static KeyboardResult take_code(Keyboard *keyboard, int code, TermEvent *event)
{
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i].code == code)
            return take_key(keyboard, keys[i].key, event);
    return KEYBOARD_USED;
}

static KeyboardResult take_byte(Keyboard *keyboard, char byte, Pacing *pacing, TermEvent *event)
{
    const int64_t now = clock_microseconds();
    if (now - keyboard->last_byte > SEQUENCE_MICROSECONDS)
        keyboard->sequence = (Sequence){0};
    keyboard->last_byte = now;

    const SequenceKind kind = sequence_add(&keyboard->sequence, byte, event);
    if (kind == SEQUENCE_ANSWER)
        pacing_note_answer(pacing, now);
    return kind == SEQUENCE_EVENT ? KEYBOARD_EVENT : KEYBOARD_USED;
}

KeyboardResult keyboard_read(Keyboard *keyboard, Pacing *pacing, TermEvent *event)
{
    KeyboardResult result = KEYBOARD_EMPTY;
    while (result != KEYBOARD_EVENT) {
        const int code = next_code(keyboard);
        if (is_lone_escape(&keyboard->sequence, code)) {
            keyboard->next = code;
            return take_key(keyboard, KB_ESCAPE, event);
        }
        if (code == ERR)
            break;
        result = code >= KEY_MIN ? take_code(keyboard, code, event)
                                 : take_byte(keyboard, (char)code, pacing, event);
    }
    return result;
}
