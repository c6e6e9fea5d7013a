/* A position as scripts are shown it. */
#pragma once

#include "game/trace.h"

/* What `run --json` prints, on one line with no newline, for the caller to free. `last` is the
 * trace of the move that led here. It gives away no future refill or pot. */
char *position_text(const Game *game, const Trace *last, bool used_undo);

/* {"error": "..."}, likewise. */
char *position_error_text(const char *error);
