/* Signals, turned into flags that the one loop looks at between other things. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <termios.h>

#include "base/key.h"

typedef enum { SIGNAL_END, SIGNAL_SUSPEND, SIGNAL_CONTINUE, SIGNAL_RESIZE } SignalKind;

/* Call before curses starts, which then leaves the signals alone. */
void signals_catch(void);

/* The terminal sends Ctrl-C and Ctrl-Z to the whole job. If that has a make or a script in it, the
 * shell takes over while the game is still tidying up. So this changes `modes` to have them come as
 * keys, and the job gets their signals from signals_suspend and signals_pass_on. */
void signals_claim_keys(int input, struct termios *modes);

/* Whether it is one of those keys, which then counts as its signal. */
bool signals_note_key(Key key);

/* Whether such a signal has come since this was last asked. */
bool signals_take(SignalKind kind);

typedef enum { WOKEN_BY_OTHER, WOKEN_BY_INPUT, WOKEN_BY_NEWS, WOKEN_BY_HANG_UP } Waking;

/* Sleeps until there is input or news, a new signal, or the time `until`; INT64_MAX sets no timer.
 * `news` is a descriptor, or -1. */
Waking signals_sleep(int input, int news, int64_t until);

/* Stops the process as Ctrl-Z would have, and returns when it is continued. */
void signals_suspend(void);

/* If a signal asked the program to end, dies of it now, so that the shell knows. */
void signals_pass_on(void);
