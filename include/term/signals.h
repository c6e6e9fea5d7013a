/* Signals, turned into flags that the one loop looks at between other things. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { SIGNAL_END, SIGNAL_SUSPEND, SIGNAL_CONTINUE, SIGNAL_RESIZE } SignalKind;

/* Call before curses starts, which then leaves the signals alone. */
void signals_catch(void);

/* Whether such a signal has come since this was last asked. */
bool signals_take(SignalKind kind);

typedef enum { WOKEN_BY_OTHER, WOKEN_BY_INPUT, WOKEN_BY_HANG_UP } Waking;

/* Sleeps until there is input, a new signal, or the time `until`; INT64_MAX sets no timer. */
Waking signals_sleep(int input, int64_t until);

/* Stops the process as Ctrl-Z would have, and returns when it is continued. */
void signals_suspend(void);

/* If a signal asked the program to end, dies of it now, so that the shell knows. */
void signals_pass_on(void);
