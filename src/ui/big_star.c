#include "ui/big_star.h"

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

void big_star_draw(App *app, Point at, StarState state)
{
    static const char *const pixels[] = {
        "....#....", "....#....", "...###...", "#########",
        ".#######.", "..#####..", "..##.##..", ".##...##.",
    };
    static const TintName tints[] = {TINT_FAINT, TINT_FLASH, TINT_STAR};
    if (!skin_has_pixels(&app->skin) || (state == STAR_UNLIT && app->skin.depth != COLORS_256)) {
        draw_text_star(app, at, state);
        return;
    }
    const int top = 2 * at.y + (state != STAR_BURSTING);
    for (int y = 0; y < (int)COUNT_OF(pixels); y++)
        for (int x = 0; x < STAR_WIDTH; x++)
            if (pixels[y][x] == '#')
                canvas_pixel(&app->canvas, at.x + x, top + y, skin_color(&app->skin, tints[state]));
}
