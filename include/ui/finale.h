/* The end of a world: its scenery, its picture as far as it is won, and its
 * character's farewell. */
#pragma once

#include "format/pack.h"
#include "ui/app.h"

/* The pack must outlive the screen. */
void finale_open(App *app, const Pack *pack);
