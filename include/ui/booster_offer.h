/* The dialog that offers the boosters which could save a game. */
#pragma once

#include "play/session.h"
#include "ui/app.h"

/* For a game of which game_needs_booster holds. */
void booster_offer_open(App *app, const Session *session);
