/* Finding the nearest of some scattered places in a direction. */
#pragma once

#include "board/spot.h"
#include "view/geometry.h"

/* A search from `origin`, in units that are the same across and down. */
typedef struct {
    Point origin;
    Direction direction;
    int best; /* the item chosen so far: start it as what to fall back on */
    int rank; /* of that item; start it as 0 */
} NearestSearch;

/* Considers one more item. From any of a set of places, such steps lead to every other. */
void nearest_offer(NearestSearch *search, int item, Point place);
