/* `run -`: a line of standard input asks, and standard output answers. */
#pragma once

#include "cli/options.h"
#include "cli/run_game.h"

/* Prints the position, then answers each line until there are no more. */
ExitStatus run_lines(RunGame *run);

/* Drops the spaces, line ends and byte-order mark that a script may leave around a move. */
char *run_trim(char *text);
