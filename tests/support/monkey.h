/* Random keys, clicks and resizes, which must never crash or hang a program. */
#pragma once

#include "support/pty.h"

/* Starts it again whenever it quits. `letters` are more keys to press, or NULL. SWEETFALL_MONKEY
 * multiplies the work, for a longer hunt. */
void monkey_let_loose(const PtyOptions *options, uint64_t seed, const char *letters);

/* The same, but each time it first clicks on that row of the menu. */
void monkey_let_loose_in(const PtyOptions *options, const char *row, uint64_t seed);
