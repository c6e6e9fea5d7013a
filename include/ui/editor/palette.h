/* The easel's tools, in two columns: each with its key, a sample and its name. */
#pragma once

#include "ui/editor/surface.h"

/* The samples are TILES_TINY or TILES_SMALL. */
Size palette_size(const Easel *easel, TileSize samples);

void palette_draw(App *app, const Easel *easel, Point at, TileSize samples);
