/* What whole escape sequences mean. A terminal may send any of them, whatever TERM says. */
#pragma once

#include "term/event.h"

/* `text` is what followed the Esc. Gives TERM_NONE if it is no key and no use of the mouse. */
TermEvent codes_look_up(const char *text);
