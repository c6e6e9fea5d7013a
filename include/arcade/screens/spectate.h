/* Watching a visitor, from one game to the next: the watch screen, with a replay that grows. */
#pragma once

#include "arcade/store/visits.h"
#include "ui/app.h"

extern const ScreenType spectate_screen;
void spectate_open(App *app, const Visitor *visitor);
