/* The dialog of a paused game. */
#pragma once

#include "game/game.h"
#include "ui/app.h"

void pause_open(App *app, const Game *game, const char *title);
