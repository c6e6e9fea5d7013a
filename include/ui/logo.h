/* The game's name in candy letters. */
#pragma once

#include "ui/app.h"

/* As large as fits at the top of `rect`. Returns its rows. */
int logo_draw(App *app, Rect rect);
