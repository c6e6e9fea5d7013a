/* The real program on a pseudo-terminal, with libvterm as the screen and the keyboard.
 *
 *     Pty *pty = PTY_START(.args = WORDS("play", "--seed", "1"));
 *     pty_expect(pty, "MOVES");
 *     pty_type(pty, RIGHT " " DOWN);
 *     pty_expect(pty, "Sweet!");
 *     pty_close(pty);
 *
 * Every wait is for something to happen, never for a time, and sees only whole frames. One that is
 * not over in a generous while fails the test and prints the screen. Places count from 0. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#include "support/link.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Keys for pty_type, as xterm sends them. */
#define UP "\033OA"
#define DOWN "\033OB"
#define RIGHT "\033OC"
#define LEFT "\033OD"
#define SHIFT_UP "\033[1;2A"
#define SHIFT_DOWN "\033[1;2B"
#define SHIFT_RIGHT "\033[1;2C"
#define SHIFT_LEFT "\033[1;2D"
#define HOME "\033OH"
#define END "\033OF"
#define PAGE_UP "\033[5~"
#define PAGE_DOWN "\033[6~"
#define ENTER "\r"
#define ESCAPE "\033"

/* All may be left out. */
typedef struct {
    const char *program;     /* sweetfall; another is looked for on PATH */
    const char *const *args; /* WORDS(...) */
    const char *const *env;  /* WORDS("NAME=value", "NAME_TO_UNSET") */
    const char *home;        /* XDG_STATE_HOME: a new, empty folder */
    const char *input;       /* a file for standard input, in place of the terminal */
    int cols, rows;          /* 80 by 24 */
    bool mute;               /* the terminal never answers a question */
    bool has_wide_symbols; /* it reports its cursor twice as far along, as xterm -cjk_width would */
    bool no_signals;       /* it is not the controlling terminal, so a hang-up sends no SIGHUP */
    int bytes_per_second;  /* of the link to the screen */
    int round_trip;        /* milliseconds */
} PtyOptions;

typedef struct {
    pid_t pid; /* 0 once the program has ended */
    int status;
    char home[256];

    /* What has reached the screen. */
    size_t bytes, frames, bells, wipes;
    int64_t started, last_arrival; /* microseconds */
    size_t most_frames_behind;
    bool cursor_hidden, alternate_screen, mouse_on;
    char clipboard[1024]; /* what was last offered by OSC 52, in base 64 */

    bool mute; /* may be changed at any time */

    /* The harness's own. */
    int master;
    bool has_wide_symbols;
    struct termios first_modes;
    VTerm *vterm;
    Link down, up;
    size_t frames_sent;
    char sent_tail[4], shown_tail[4];
    bool is_copying;
    char held[4];
    size_t held_size;
    char *text;
} Pty;

#define PTY_START(...) pty_start(&(PtyOptions){__VA_ARGS__})
Pty *pty_start(const PtyOptions *options);

/* Kills the program if it still runs, and frees all but its home. Fails if it had crashed. */
void pty_close(Pty *pty);

/* Acting */

void pty_type(Pty *pty, const char *keys);
/* As a terminal does: between marks, if the program has asked for them. */
void pty_paste(Pty *pty, const char *text);
void pty_click(Pty *pty, int x, int y);
void pty_drag(Pty *pty, int x, int y, int to_x, int to_y);
void pty_wheel(Pty *pty, int x, int y, bool down);
void pty_resize(Pty *pty, int cols, int rows);
void pty_hang_up(Pty *pty);

/* Waits for `text`, and clicks on its start. */
void pty_click_on(Pty *pty, const char *text);

/* Waiting */

typedef bool PtyCondition(Pty *pty, const void *context);
void pty_wait(Pty *pty, PtyCondition *holds, const void *context, const char *what);

void pty_expect(Pty *pty, const char *text);
void pty_expect_gone(Pty *pty, const char *text);

/* Waits until all that was typed has been dealt with and drawn, by asking for a redraw. */
void pty_sync(Pty *pty);

/* Whether the program has ended, and all that it wrote has been shown. */
bool pty_has_ended(Pty *pty);

/* Waits for the program to end. Gives its exit status, or 128 and the signal that killed it. */
int pty_wait_exit(Pty *pty);

/* Lets time pass: only for measuring, and for showing that nothing happens. */
void pty_run_for(Pty *pty, int milliseconds);

/* Looking */

/* The screen as lines of UTF-8, good until the next call. */
const char *pty_text(Pty *pty);

bool pty_shows(Pty *pty, const char *text);

/* Where `text` first starts on the screen; false if it is not there. */
bool pty_find(Pty *pty, const char *text, int *x, int *y);

VTermScreenCell pty_cell(const Pty *pty, int x, int y);

/* Where the terminal's own cursor is. */
VTermPos pty_cursor(const Pty *pty);

/* Whether the modes, the cursor, the mouse and the screen are as a shell needs them. */
bool pty_is_restored(const Pty *pty);
