/* The dialogs that interrupt a game. Each sends its answer to the play screen beneath it. */
#pragma once

#include "play/session.h"
#include "ui/app.h"

/* Hides a timed game, so that it cannot be studied for free. `title` must outlive the dialog. */
void pause_open(App *app, const Game *game, const char *title);

/* Offers the boosters that could save a game for which game_needs_booster holds. */
void offer_open(App *app, const Session *session);
