/* The way from the menu into the editor: the user's own packs, and new ones. */
#pragma once

#include "ui/app.h"

/* Has the library read again when it closes, so no screen beneath may hold on to a pack. */
void shelf_open(App *app);
