/* A position as JSON: as scripts are shown it, and as a record keeps it. */
#pragma once

#include "game/trace.h"

/* What `run --json` prints, on one line with no newline, for the caller to free. `last` is the
 * trace of the move that led here. It gives away no future refill or pot. */
char *position_text(const Game *game, const Trace *last);

/* {"error": "..."}, likewise. */
char *position_error_text(const char *error);

/* Whether two games of one level are in the same position, with the same generator. */
bool position_equal(const Game *a, const Game *b);
