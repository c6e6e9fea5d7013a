/* The title screen. */
#pragma once

#include "ui/app.h"

void menu_open(App *app);
