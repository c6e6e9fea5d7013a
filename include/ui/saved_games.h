/* Every game in progress, to go on with or to discard. */
#pragma once

#include "play/session.h"
#include "ui/app.h"

void saved_games_open(App *app);

/* Plays on from a saved game, in its pack if that is installed. */
void saved_games_play(App *app, Session *session);
