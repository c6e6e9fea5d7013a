/* Linked into a copy of the program, this tells test_monkey_everywhere.c which screen is on show.
 * While the file $SCREENS_SEEN exists, each frame adds a line to it: where that screen's type is in
 * the program, counted from `main`. */
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "ui/frame.h"

int main(int argc, char **argv);

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*): the linker's --wrap names them */
void __real_frame_draw(App *app, size_t first_notice);
void __wrap_frame_draw(App *app, size_t first_notice);

void __wrap_frame_draw(App *app, size_t first_notice)
{
    __real_frame_draw(app, first_notice);
    const char *path = getenv("SCREENS_SEEN");
    const int log = path ? open(path, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
    if (log < 0)
        return;
    /* A screen that has no keys only holds the one above it. */
    for (const Screen *screen = app->screens.items; screen <= app_top(app); screen++)
        if (screen == app_top(app) || !screen->type->keys->action)
            dprintf(log, "%jd\n", (intmax_t)((intptr_t)screen->type - (intptr_t)main));
    close(log);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */
