/* The pages that hand a game to a friend. Each puts its lines on the terminal's clipboard, and
 * leaves them in the shell. */
#pragma once

#include "ui/app.h"

/* A game's code, if its level is installed, and the file that holds it, which may be NULL. */
void share_open(App *app, const Record *record, const char *path);

/* The lines that tell how a day's attempt ended. The second only leaves them in the shell. */
void share_open_day(App *app, Day day);
void share_leave_day(App *app, Day day);
