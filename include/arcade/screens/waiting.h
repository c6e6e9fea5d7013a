/* Waiting for a rival, with a bot to pass the time. The wish lasts as long as the screen. */
#pragma once

#include "arcade/store/pairing.h"
#include "ui/app.h"

extern const ScreenType waiting_screen;

/* If the wish cannot come true, says why instead. */
void waiting_open(App *app, const Wish *wish);
