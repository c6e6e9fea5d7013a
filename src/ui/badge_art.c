#include "ui/badge_art.h"

static const Color inks[128] = {
    ['r'] = 197, ['o'] = 208, ['y'] = 220, ['g'] = 77,  ['b'] = 33,  ['c'] = 123,
    ['p'] = 213, ['n'] = 130, ['w'] = 254, ['s'] = 244, ['k'] = 235,
};

/* White and ice blue would be lost on pale paper. */
static Color ink_of(const Skin *skin, char letter)
{
    enum { PALE_BLUE = 153, SKY_BLUE = 38 };
    if ((letter == 'w' || letter == 'c') && skin_is_light(skin))
        return letter == 'w' ? PALE_BLUE : SKY_BLUE;
    return inks[(int)letter];
}

void badge_art_draw(Canvas *canvas, const Skin *skin, Point at, const Badge *badge, bool is_earned)
{
    for (int y = 0; y < BADGE_SIDE; y++) {
        for (int x = 0; x < BADGE_SIDE; x++) {
            const Color ink = ink_of(skin, badge->art[y][x]);
            if (ink && (is_earned || ink != inks['k'])) /* a shadow keeps its darkest marks */
                canvas_pixel(canvas, at.x + x, 2 * at.y + y,
                             is_earned ? ink : skin_color(skin, TINT_FAINT));
        }
    }
}
