/* The levels of a pack, as a map or as a list. */
#pragma once

#include "ui/app.h"

/* The pack must outlive the screen. */
void levels_open(App *app, const Pack *pack);
