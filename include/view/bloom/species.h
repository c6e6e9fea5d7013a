/* The flowers in pixels, for each tile size from TILES_SMALL up. */
#pragma once

#include "board/cell.h"
#include "view/brush.h"

/* What a flower has at any place, counted from the top left of its tile. As on a board, the tile's
 * last column and its top row of pixels are a gutter.
 *   .  nothing    # + -  the colour, light and dark    o  pollen    k  seeds    g  leaf    W  shine
 */
char species_pixel(Hue hue, TileSize tiles, int x, int y);
