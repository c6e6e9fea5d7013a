#include "ui/big_star.h"

#include "view/brush.h"

static void draw_text_star(App *app, Point at, StarState state)
{
    static const char *const lit[STAR_ROWS] = {"    A    ", "___/#\\___", "'#######'", " /##^##\\ ",
                                               "/#'   '#\\"};
    static const char *const unlit[STAR_ROWS] = {"    .    ", "... . ...", " .     . ", " .  .  . ",
                                                 "..     .."};
    const Style style = app_style(app, state == STAR_UNLIT ? STYLE_FAINT : STYLE_STAR);
    for (int y = 0; y < STAR_ROWS; y++)
        canvas_text(&app->canvas, at.x, at.y + y, style, (state == STAR_UNLIT ? unlit : lit)[y]);
}

Rect big_star_place(Rect rect, int star, int scale)
{
    const Size size = {scale * STAR_WIDTH, scale * STAR_ROWS};
    Rect place = rect_centred(rect, size);
    place.x += (star - 1) * (size.width + 2 * scale);
    return place;
}

/* A light theme's gold is dark enough for words, and as large as this it would be brown. */
static Color color_of(const Skin *skin, StarState state)
{
    enum { BRIGHT_GOLD = 214 };
    static const TintName tints[] = {TINT_FAINT, TINT_FLASH, TINT_STAR};
    return state == STAR_LIT && skin_is_light(skin) ? BRIGHT_GOLD : skin_color(skin, tints[state]);
}

void big_star_draw(App *app, Rect place, StarState state)
{
    static const char *const pixels[] = {
        "....#....", "....#....", "...###...", "#########",
        ".#######.", "..#####..", "..##.##..", ".##...##.",
    };
    if (!skin_has_pixels(&app->skin) || (state == STAR_UNLIT && app->skin.depth != COLORS_256)) {
        const Rect middle = rect_centred(place, (Size){STAR_WIDTH, STAR_ROWS});
        draw_text_star(app, (Point){middle.x, middle.y}, state);
        return;
    }
    const int scale = place.width / STAR_WIDTH;
    const int top = 2 * place.y + scale * (state != STAR_BURSTING);
    for (int y = 0; y < (int)COUNT_OF(pixels); y++)
        for (int x = 0; x < STAR_WIDTH; x++)
            if (pixels[y][x] == '#')
                brush_fill((Brush){.canvas = &app->canvas, .skin = &app->skin},
                           (Pixel){place.x + scale * x, top + scale * y}, (Size){scale, scale},
                           color_of(&app->skin, state));
}
