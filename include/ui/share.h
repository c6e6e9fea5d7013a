/* Tells the player where a game's record is, and what a friend can do with it. */
#pragma once

#include "ui/app.h"

void share_open(App *app, const char *path);
