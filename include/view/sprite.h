/* Pieces in pixels, for tiles from compact up. */
#pragma once

#include "view/brush.h"

/* Draws the piece or block in a cell, with its cover; `at` is the sprite's own top left. */
void sprite_draw(Brush brush, Pixel at, Cell cell, Pose pose);

/* The colour of a pixel of a figure, by its letter. */
Color sprite_color(const Skin *skin, const Figure *figure, char letter, Pose pose);

/* Whether an author's piece, which was drawn for a dark board, is too pale for the skin's. */
bool sprite_is_lost_on_light(Brush brush, Stack piece);

/* A candy's bare shape, solid or in outline, for a terminal with no colours. */
void sprite_draw_silhouette(Brush brush, Pixel at, Hue hue, bool solid);
