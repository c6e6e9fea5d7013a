/* The screen on which a player chooses the keys. */
#pragma once

#include "ui/app.h"

void keys_screen_open(App *app);
