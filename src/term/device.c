#include "term/device.h"

#include <curses.h>
#include <stdlib.h>
#include <term.h>
#include <unistd.h>

/* Every terminal that is too new for the server's terminfo understands this one. */
#define STAND_IN "xterm-256color"

FILE *device_open_input(Errors *errors)
{
    FILE *input = NULL;
    if (isatty(STDOUT_FILENO))
        input = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "re");
    if (!input)
        errors_add(errors, "this needs a terminal; over SSH, ask for one: ssh -t HOST sweetfall");
    return input;
}

void device_close_input(FILE *input)
{
    if (input != stdin)
        fclose(input);
}

typedef enum { ENTRY_MISSING, ENTRY_DUMB, ENTRY_DIRECT, ENTRY_GOOD } Entry;

static Entry look_up(const char *type)
{
    int cause;
    if (!type || !*type || setupterm(type, STDOUT_FILENO, &cause) != OK)
        return ENTRY_MISSING;
    const Entry entry = !cursor_address ? ENTRY_DUMB : max_colors > 256 ? ENTRY_DIRECT : ENTRY_GOOD;
    del_curterm(cur_term);
    return entry;
}

/* To a direct-colour entry a colour's number is its red, green and blue. Such terminals all have
 * the palette too, and it takes fewer bytes, so they get the stand-in. */
const char *device_entry(Errors *errors)
{
    const char *type = getenv("TERM");
    const Entry entry = look_up(type);
    if (entry == ENTRY_GOOD)
        return type;
    if (entry == ENTRY_DUMB)
        errors_add(errors, "a terminal of type \"%s\" cannot move its cursor; set TERM", type);
    else if (look_up(STAND_IN) == ENTRY_GOOD)
        return STAND_IN;
    else
        errors_add(errors, "terminfo has no usable entry for TERM, nor one for " STAND_IN);
    return NULL;
}
