/* Bloom's field at rest: the pile in its bed, and the bench. */
#pragma once

#include "view/bloom/blossom.h"
#include "view/bloom/garden.h"

void still_draw_bed(Brush brush, const Garden *garden);

/* The covered flowers in pile order, then the free ones, so that nothing lies over those. */
void still_draw_pile(Brush brush, const Garden *garden, const Game *game);

/* A pot in its place, sunk `drop` rows out of sight, with its flowers in `pose`. */
void still_draw_pot(Brush brush, const BenchPlan *plan, int place, Pot pot, int drop,
                    BlossomPose pose);

/* The tray. A colour of HUE_NONE in it leaves a gap. */
void still_draw_tray(Brush brush, const BenchPlan *plan, const Game *game);

/* Every pot, and the tray. */
void still_draw_bench(Brush brush, const Garden *garden, const Game *game);

/* A member of the Look: all of the above, or where that does not fit a mosaic of the pile. */
void still_draw_thumbnail(const Game *game, const Skin *skin, Canvas *canvas, Rect rect);
