/* The help: how to play, the keys, and the pieces. */
#pragma once

#include "ui/app.h"
#include "view/stage.h"

/* Tells of the game on `stage`, which must outlive the screen, or with NULL of all the games. */
void help_open(App *app, const Binding *keys, const Stage *stage);
