/* A live duel, for one who has a seat: the play screen, with a rival whose moves come from the
 * database. */
#pragma once

#include "arcade/store/visits.h"
#include "ui/app.h"

extern const ScreenType duel_screen;
void duel_open(App *app, DuelId id);

/* A duel goes on beneath dialogs and the help, so the host advances it, if one is open. */
int64_t duel_advance(App *app);
