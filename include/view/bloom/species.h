/* The flowers in pixels, for each tile size from TILES_SMALL up. */
#pragma once

#include "board/cell.h"
#include "store/display.h"

/* The rows of a square as wide as the tile, one after another, with a letter for each pixel:
 *   .  nothing    # + -  the colour, light and dark    o  pollen    k  seeds    W  shine */
const char *species_picture(Hue hue, TileSize tiles);
