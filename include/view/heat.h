/* The colours of a heat map, of the 256. */
#pragma once

#include <math.h>

#include "bot/losses.h"
#include "view/canvas.h"

enum { HEAT_INK = 16 };

/* From pale for no heat to red for the hottest cell's. */
static inline Color heat_color(const Losses *losses, Spot spot)
{
    static const Color colors[] = {230, 229, 222, 215, 209, 203, 196};
    const size_t reddest = COUNT_OF(colors) - 1;
    const double most = MAX(losses->heat[losses_hottest(losses)], 1);
    return colors[lround((double)reddest * losses->heat[spot] / most)];
}
