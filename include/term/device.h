/* Finding the terminal, and an entry in terminfo that will do for it. */
#pragma once

#include "base/errors.h"

/* The stream that keys come from, or NULL if the program has no terminal. */
FILE *device_open_input(Errors *errors);
void device_close_input(FILE *input);

/* The type to start curses with, or NULL if none will do. */
const char *device_entry(Errors *errors);
