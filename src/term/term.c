#include "term/term.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/base64.h"
#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "term/device.h"
#include "term/keyboard.h"
#include "term/painter.h"
#include "term/signals.h"

/* Clicks, then drags, then the format that reaches past column 223. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"

/* Unicode leaves the width of most of our symbols to the terminal, and in East Asia they may take
 * two cells. This writes a few on the second row, asks where the cursor is, and wipes them. */
#define WIDTH_QUESTION "\033[2;1H▄●◆★─\033[6n\r\033[K"
enum { SYMBOLS_ASKED = 5 };

enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24 }; /* of a terminal that does not say */

struct Term {
    FILE *input;
    SCREEN *screen;
    Keyboard *keyboard;
    Painter *painter;
    Pacing pacing;
    Size size, largest;
    int64_t frame_gap, frame_due;
    int news; /* a descriptor, or -1 */
    ColorDepth depth;
    Letters letters;
    bool shows_symbols, has_asked_width;
    bool is_cropped, uses_mouse, rings;
    bool has_stalled, has_news, must_suspend, has_hung_up;
};

/* Curses has flushed its own output whenever it returns. */
static void send_text(Term *term, const char *text)
{
    if (write(STDOUT_FILENO, text, strlen(text)) < 0)
        term->has_hung_up = true;
}

/* If the terminal is ready to be read but gives nothing, it has hung up. */
static KeyboardResult await_input(Term *term, int64_t until, TermEvent *event)
{
    KeyboardResult result = keyboard_read(term->keyboard, &term->pacing, event);
    if (result != KEYBOARD_EMPTY)
        return result;
    if (keyboard_wants_answer(term->keyboard) && pacing_ask(&term->pacing, clock_microseconds()))
        send_text(term, PACING_QUESTION);
    const int64_t deadline = keyboard_deadline(term->keyboard, &term->pacing);
    const Waking waking =
        signals_sleep(fileno(term->input), term->has_news ? -1 : term->news, MIN(until, deadline));
    if (waking == WOKEN_BY_INPUT)
        result = keyboard_read(term->keyboard, &term->pacing, event);
    term->has_news |= waking == WOKEN_BY_NEWS;
    term->has_hung_up |=
        (waking == WOKEN_BY_INPUT || waking == WOKEN_BY_HANG_UP) && result == KEYBOARD_EMPTY;
    return result;
}

/* Returns whether the event shows that symbols are too wide to use. */
static bool learn_width(Term *term, TermEvent event)
{
    if (!term->shows_symbols || event.kind != TERM_CURSOR || event.x <= SYMBOLS_ASKED)
        return false;
    term->shows_symbols = false;
    term->letters = LETTERS_TWO_CELLS_WIDE; /* the width of the others is as much in doubt */
    return true;
}

/* Taking and leaving the terminal */

static void set_modes(const Term *term)
{
    cbreak();
    noecho();
    nonl();
    noqiflush(); /* or Ctrl-C would throw away half a frame, and the answers that are owed */
    typeahead(-1);

    struct termios modes;
    if (tcgetattr(fileno(term->input), &modes) == 0) {
        modes.c_iflag &= ~(tcflag_t)IXON; /* Ctrl-S would freeze the game */
        signals_claim_keys(fileno(term->input), &modes);
        tcsetattr(fileno(term->input), TCSANOW, &modes);
    }
    def_prog_mode();
}

static void export_number(const char *name, int number)
{
    char *text = text_format("%d", number);
    setenv(name, text, true);
    free(text);
}

/* Curses goes by LINES and COLUMNS. Left alone, it would take memory for a window of any size. */
static Size export_size(Term *term)
{
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || !window.ws_col || !window.ws_row)
        window = (struct winsize){.ws_col = USUAL_WIDTH, .ws_row = USUAL_HEIGHT};
    const Size size = {MIN(window.ws_col, term->largest.width),
                       MIN(window.ws_row, term->largest.height)};
    term->is_cropped = !size_fits((Size){window.ws_col, window.ws_row}, size);
    export_number("COLUMNS", size.width);
    export_number("LINES", size.height);
    return size;
}

static void measure(Term *term)
{
    const Size size = export_size(term);
    resize_term(size.height, size.width);
    term->size = (Size){COLS, LINES};
    painter_forget(term->painter);
}

static void enter(Term *term)
{
    doupdate();
    curs_set(0);
    keyboard_listen(term->keyboard);
    send_text(term, PASTE_MARKS_ON);
    if (term->uses_mouse)
        send_text(term, MOUSE_ON);
    measure(term);
}

static void collect_answers(Term *term)
{
    while (!term->has_hung_up && clock_microseconds() < pacing_safe_to_leave(&term->pacing)) {
        TermEvent event;
        if (await_input(term, pacing_safe_to_leave(&term->pacing), &event) == KEYBOARD_EVENT)
            learn_width(term, event);
    }
    term->pacing.unanswered = term->pacing.owed = 0;
}

static void leave(Term *term)
{
    send_text(term, PASTE_MARKS_OFF);
    if (term->uses_mouse)
        send_text(term, MOUSE_OFF);
    collect_answers(term);
    endwin();
    /* Curses may have saved the hidden cursor in order to scroll, and on some terminals leaving the
     * alternate screen brings that one back. */
    const char *show_cursor = tigetstr("cnorm");
    if (show_cursor)
        send_text(term, show_cursor);
}

static ColorDepth find_depth(void)
{
    return COLORS >= 256 ? COLORS_256 : COLORS >= 8 ? COLORS_8 : COLORS_NONE;
}

/* Goes by the locale's name alone, because ssh passes on locales that the server may not have. */
static bool speaks_unicode(void)
{
    return strcasestr(term_locale_name(), "utf-8") || strcasestr(term_locale_name(), "utf8");
}

static Term *start(FILE *input, const char *type, Size largest)
{
    Term *term = memory_new(1, sizeof *term);
    term->input = input;
    term->largest = largest;
    term->news = -1;
    signals_catch();
    export_size(term);
    term->screen = memory_checked(newterm(type, stdout, input));
    set_modes(term);
    term->keyboard = keyboard_new();
    term->painter = painter_new();
    term->depth = find_depth();
    term->letters = speaks_unicode() ? LETTERS_ALL : LETTERS_ASCII;
    /* The Linux console's fonts have at most 512 characters, and cannot be asked which. */
    term->shows_symbols = speaks_unicode() && strncmp(type, "linux", strlen("linux")) != 0;

    endwin(); /* until curses has been left once, it writes each frame in some twenty pieces */
    enter(term);
    return term;
}

Term *term_open(Size largest, Errors *errors)
{
    FILE *input = device_open_input(errors);
    if (!input)
        return NULL;
    const char *type = device_entry(errors);
    if (type)
        return start(input, type, largest);
    device_close_input(input);
    return NULL;
}

void term_close(Term *term)
{
    leave(term);
    painter_free(term->painter);
    keyboard_free(term->keyboard);
    delscreen(term->screen);
    device_close_input(term->input);
    free(term);
}

/* What it can do */

ColorDepth term_depth(const Term *term)
{
    return term->depth;
}

const char *term_locale_name(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return "C";
}

bool term_shows_symbols(const Term *term)
{
    return term->shows_symbols;
}

Letters term_letters(const Term *term)
{
    return term->letters;
}

Size term_size(const Term *term)
{
    return term->size;
}

bool term_is_cropped(const Term *term)
{
    return term->is_cropped;
}

void term_use_mouse(Term *term, bool on)
{
    const bool uses = on && tigetstr("kmous");
    if (uses != term->uses_mouse)
        send_text(term, uses ? MOUSE_ON : MOUSE_OFF);
    term->uses_mouse = uses;
}

/* Output */

int64_t term_next_frame(const Term *term)
{
    const int64_t due = clock_microseconds() < term->frame_due ? term->frame_due : 0;
    return MAX(pacing_next_frame(&term->pacing), due);
}

void term_limit_frames(Term *term, int per_second)
{
    term->frame_gap = 1000000 / per_second;
}

bool term_is_slow(const Term *term)
{
    return pacing_is_slow(&term->pacing, clock_microseconds());
}

/* A frame counts even if it changes nothing, since drawing it was the cost. After a rest two may go
 * together, so that a tick of a clock holds up no move. */
static void count_frame(Term *term)
{
    const int64_t earliest = clock_microseconds() - term->frame_gap;
    term->frame_due = MAX(term->frame_due, earliest) + term->frame_gap;
}

void term_paint(Term *term, const Canvas *canvas)
{
    count_frame(term);
    if (term->shows_symbols && !term->has_asked_width)
        send_text(term, WIDTH_QUESTION);
    term->has_asked_width = true;

    if (!painter_paint(term->painter, canvas) && !term->rings)
        return;
    if (term->rings)
        beep();
    term->rings = false;

    term->has_stalled = term->pacing.has_answered && pacing_next_frame(&term->pacing);
    if (pacing_send_frame(&term->pacing, clock_microseconds()))
        send_text(term, PACING_QUESTION);
}

void term_repaint(Term *term)
{
    painter_forget(term->painter);
}

void term_ring(Term *term)
{
    term->rings = true;
}

void term_copy(Term *term, const char *text, size_t size)
{
    char *encoded = base64_encode(text, size);
    char *sequence = text_format("\033]52;c;%s\a", encoded);
    send_text(term, sequence);
    free(sequence);
    free(encoded);
}

/* Input */

static TermEventKind take_signal(Term *term)
{
    if (term->has_hung_up || signals_take(SIGNAL_END))
        return TERM_END;
    term->must_suspend = signals_take(SIGNAL_SUSPEND);
    if (term->must_suspend || term->has_stalled) {
        term->has_stalled = false;
        return TERM_AWAY;
    }
    if (signals_take(SIGNAL_CONTINUE)) { /* after SIGSTOP, when a shell may have reset the modes */
        endwin();
        enter(term);
        return TERM_RESIZE;
    }
    if (signals_take(SIGNAL_RESIZE)) {
        measure(term);
        return TERM_RESIZE;
    }
    const bool has_news = term->has_news;
    term->has_news = false;
    return has_news ? TERM_NEWS : TERM_NONE;
}

void term_listen(Term *term, int descriptor)
{
    term->news = descriptor;
}

static TermEvent suspend(Term *term)
{
    term->must_suspend = false;
    leave(term);
    signals_suspend();
    enter(term);
    return (TermEvent){.kind = TERM_RESIZE};
}

/* Deals with the input that is not for the screens. */
static TermEvent take_own_event(Term *term, TermEvent event)
{
    if (event.kind == TERM_KEY && signals_note_key(event.key))
        return (TermEvent){.kind = take_signal(term)};
    if (learn_width(term, event)) {
        painter_forget(term->painter);
        return (TermEvent){.kind = TERM_RESIZE};
    }
    return event.kind == TERM_CURSOR ? (TermEvent){.kind = TERM_NONE} : event;
}

TermEvent term_wait(Term *term, int64_t until)
{
    if (term->must_suspend)
        return suspend(term);
    TermEvent event = {.kind = take_signal(term)};
    if (event.kind != TERM_NONE || await_input(term, until, &event) == KEYBOARD_EVENT)
        return take_own_event(term, event);
    return (TermEvent){.kind = take_signal(term)};
}
