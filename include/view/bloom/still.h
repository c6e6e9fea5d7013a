/* Bloom's field at rest: the pile in its bed. */
#pragma once

#include "view/bloom/blossom.h"
#include "view/bloom/garden.h"

void still_draw_bed(Brush brush, const Garden *garden);

/* The covered flowers in pile order, then the free ones, so that nothing lies over those. */
void still_draw_pile(Brush brush, const Garden *garden, const Game *game);

/* A won bed, with every kind of flower in it, to stand behind the result. */
void still_draw_meadow(Brush brush, const Garden *garden);

/* A member of the ModeView: those and the pot row, or where that does not fit a mosaic of
 * the pile. */
void still_draw_thumbnail(const Game *game, const Skin *skin, Canvas *canvas, Rect rect);

/* The flowers that only free ones lie on. */
FlowerSet still_next_free(const Game *game);
