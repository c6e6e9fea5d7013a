/* Where things are on bloom's field: the bed with the pile in it, and below that the pot row with
 * the pots and the tray. Places are the top left of a flower. */
#pragma once

#include "game/game.h"
#include "view/brush.h"

typedef struct {
    const Pile *pile;
    TileSize tiles;
    Rect bed, pot_row;
    Pixel origin; /* where a flower at 0, 0 would be */
} Garden;

/* The pots and the tray close up as far as they must to share the pot row. */
typedef struct {
    Rect pots[POT_PLACES], tray;
    int pot_pitch, tray_pitch; /* from one flower to the next */
    TileSize tiles;
} PotRow;

/* With small tiles this leaves room for the panel in 80 by 24, whatever the pile. */
Size garden_size(const Level *level, TileSize tiles);

/* Centres the field in `room`. */
Garden garden_place(const Level *level, TileSize tiles, Rect room);

/* Where only `view` is on show, the pot row stays at its foot and the pile moves behind it. */
Garden garden_in_view(Garden garden, Rect view);

/* Once the game is won, the bed takes the pot row's place too. */
Garden garden_without_pots(const Garden *garden);

PotRow garden_pot_row(const Garden *garden, int pot_count);

/* The smallest box around a pile's flowers, in the units of their x and y. */
Rect garden_extent(const Pile *pile);

Pixel garden_pixel(const Garden *garden, Flower place);
Pixel garden_flower(const Garden *garden, int flower);
Pixel garden_in_pot(const PotRow *plan, int pot, int place);
Pixel garden_in_tray(const PotRow *plan, int place);

/* The flower that a click there means: a free one before any other. -1 if there is none. */
int garden_flower_at(const Garden *garden, const BloomState *bloom, Point point);
