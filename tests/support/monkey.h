/* Random keys, clicks and resizes, which must never crash or hang a program. */
#pragma once

#include "support/pty.h"

/* Starts it again whenever it quits. `letters` are more keys to press, or NULL. SWEETFALL_MONKEY
 * multiplies the work, for a longer hunt. */
void monkey_let_loose(const PtyOptions *options, uint64_t seed, const char *letters);

/* A shorter spell in a program that has been led to some screen. It closes the pty. */
void monkey_take_over(Pty *pty, uint64_t seed, const char *letters);
