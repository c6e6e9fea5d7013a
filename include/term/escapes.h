/* What whole escape sequences mean. A terminal may send any of them, whatever TERM says. */
#pragma once

#include "term/event.h"

/* `text` is what follows the Esc. TERM_NONE if it is no key, no use of the mouse and no report of
 * the cursor. */
TermEvent escapes_look_up(const char *text);
