/* The editor's first screen: the levels of its pack. */
#pragma once

#include "editor/editor.h"
#include "ui/app.h"

/* Takes over the editor. With `paints` it goes straight on to the selected level's easel. */
void roster_open(App *app, Editor *editor, bool paints);
