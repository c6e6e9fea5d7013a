/* The screen on which the selected level's board is painted, or its pile is built. */
#pragma once

#include "ui/editor/workshop.h"

void easel_open(App *app, Workshop *shop);

/* A small picture of a level as it is written, before any deal. It must have no faults. */
void easel_draw_thumbnail(App *app, const Level *level, Rect rect);
