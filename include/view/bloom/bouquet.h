/* A bouquet on the screen. */
#pragma once

#include "game/pile.h"
#include "view/skin.h"

/* The least room that it takes. */
Size bouquet_size(const Bouquet *bouquet);

/* Stands it in the middle of the foot of `rect`, as large as fits: a silhouette, coloured from the
 * bottom as far as `part` is of `whole`. */
void bouquet_draw(Canvas *canvas, const Skin *skin, Rect rect, const Bouquet *bouquet, int part,
                  int whole);
