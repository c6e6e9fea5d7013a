/* The lobby: who is here, what has happened lately, and the ways to a duel. */
#pragma once

#include "ui/app.h"

extern const ScreenType lobby_screen;
void lobby_open(App *app);
