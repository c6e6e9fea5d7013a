/* Drawing a badge. */
#pragma once

#include "saved/badges.h"
#include "view/skin.h"

enum { BADGE_ROWS = BADGE_SIDE / 2 };

/* Whether there are the pixels and colours for its picture. */
static inline bool badge_art_is_shown(const Skin *skin)
{
    return skin_has_pixels(skin) && skin->depth == COLORS_256;
}

/* One that is not earned is a shadow. */
void badge_art_draw(Canvas *canvas, const Skin *skin, Point at, const Badge *badge, bool is_earned);
