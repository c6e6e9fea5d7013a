/* An element as the game draws it, at each size of tile that fits, side by side. */
#pragma once

#include "editor/editor.h"
#include "ui/app.h"

void element_sample_draw(App *app, const Editor *editor, const char *name, Rect rect);
