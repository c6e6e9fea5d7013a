/* The settings, with a preview. Each change is saved at once. */
#pragma once

#include "ui/app.h"

void settings_screen_open(App *app);
