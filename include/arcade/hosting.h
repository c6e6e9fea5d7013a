/* What the arcade does beneath every screen: it hears the news, opens a duel that has been made,
 * shows invitations, and ends a visit that is idle or banned. */
#pragma once

#include "arcade/state.h"

/* Makes the arcade, which has a visit, the app's host. */
void hosting_begin(App *app, Arcade *arcade);
