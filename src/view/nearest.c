#include "view/nearest.h"

#include <stdlib.h>

enum { FAR = 1 << 10 };

/* Each direction owns a quarter of the plane, with just one of its two edges, and takes what is
 * nearest there by city blocks. That is what makes every place reachable: a step towards any target
 * ends closer to it. Only with its quarter empty does a direction look further to the sides. */
void nearest_offer(NearestSearch *search, int item, Point place)
{
    const int x = place.x - search->origin.x, y = place.y - search->origin.y;
    const Point turned[DIRECTION_COUNT] = {[DIRECTION_RIGHT] = {x, y},
                                           [DIRECTION_DOWN] = {y, -x},
                                           [DIRECTION_LEFT] = {-x, -y},
                                           [DIRECTION_UP] = {-y, x}};
    const int ahead = turned[search->direction].x, aside = turned[search->direction].y;
    if (ahead <= 0)
        return;
    const bool in_quarter = -ahead < aside && aside <= ahead;
    const int distance = ahead + abs(aside) + (in_quarter ? 0 : FAR);
    const int rank = (2 * FAR - distance) * FAR - abs(aside);
    if (rank > search->rank) {
        search->rank = rank;
        search->best = item;
    }
}
