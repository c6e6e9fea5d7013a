/* What the arcade does beneath every screen: it hears the news, opens a duel that has been made,
 * shows invitations, and ends a visit that is idle or banned. */
#pragma once

#include "arcade/state.h"

/* Makes the arcade, which has a visit, the app's host. `ssh_line` must outlast the app. */
void hosting_begin(App *app, Arcade *arcade, const char *ssh_line);
