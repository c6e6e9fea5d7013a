/* Building a level's pile of flowers. A flower is named by its place in the pile, which any change
 * may alter: a pile that was in the order of its layers stays so, which keeps its file tidy. */
#pragma once

#include "board/spot.h"
#include "editor/paint.h"
#include "game/pile.h"

/* The image of a flower at x is at `across` - x, and likewise down. */
typedef struct {
    Mirror mirror;
    int across, down;
} Symmetry;

/* About the middle of the pile, or of the field if that is empty. */
Symmetry planting_symmetry(const Pile *pile, Mirror mirror);

/* Where the flips of a Mirror take a flower. False if that is off the field. */
bool planting_image(Flower flower, Symmetry symmetry, int flips, Flower *image);

/* A flower's layer is 1 more than the highest of those that it covers. Returns the highest. */
int planting_layers(const Pile *pile, int layers[FLOWER_MAX]);

/* Of the flowers up to layer `ceiling` that touch the middle of one at `place`, the highest that
 * is just there, or else the highest; -1 if there is none. */
int planting_flower_at(const Pile *pile, Flower place, int ceiling);

/* Each of these does the same to the flower's images. Those that return false have done nothing. */

/* Puts a flower on top. Fails if the pile would have too many. */
bool planting_add(Pile *pile, Flower flower, Symmetry symmetry);
void planting_remove(Pile *pile, int flower, Symmetry symmetry);
void planting_dye(Pile *pile, int flower, Hue hue, Symmetry symmetry);
void planting_move(Pile *pile, int flower, Flower to, Symmetry symmetry);

/* Takes a flower past the next that covers it, or that it covers. Fails if there is none. */
bool planting_restack(Pile *pile, int flower, bool upwards, Symmetry symmetry);

/* Puts a flower wherever four of the top layer meet, while there is room. Returns how many. */
int planting_add_layer(Pile *pile, Hue hue);

/* Moves the whole pile by half a flower. Fails at the edge of the field. */
bool planting_slide(Pile *pile, Direction direction);
