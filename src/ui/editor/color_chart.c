#include "ui/editor/color_chart.h"

/* The cube's rows are its steps of green. Beneath it are the greys. */
static int color_at(Point place)
{
    if (place.y == CUBE_STEPS)
        return GREY_FIRST + MIN(place.x, GREY_STEPS - 1);
    const int red = place.x / CUBE_STEPS, blue = place.x % CUBE_STEPS;
    return CUBE_FIRST + (red * CUBE_STEPS + place.y) * CUBE_STEPS + blue;
}

static Point place_of(int color)
{
    if (color >= GREY_FIRST)
        return (Point){color - GREY_FIRST, CUBE_STEPS};
    const int index = MAX(color - CUBE_FIRST, 0);
    return (Point){index / CHART_WIDTH * CUBE_STEPS + index % CUBE_STEPS,
                   index / CUBE_STEPS % CUBE_STEPS};
}

int chart_step(int color, Direction direction)
{
    const Point place = place_of(color);
    return color_at((Point){CLAMP(place.x + direction_across(direction), 0, CHART_WIDTH - 1),
                            CLAMP(place.y + direction_down(direction), 0, CHART_HEIGHT - 1)});
}

/* Without colour, the initial of the nearest basic one. Black, white and the greys have none. */
static wchar_t mark_of(const Skin *skin, int color)
{
    return skin->depth == COLORS_NONE ? L".rgybmc."[palette_basic(color)] : L' ';
}

void chart_draw(App *app, Point at, int chosen, int action)
{
    for (int color = CUBE_FIRST; color <= PALETTE_LAST; color++) {
        const Point place = place_of(color);
        const Figure figure = {.color = {(int16_t)color, palette_basic(color)}};
        const Color paper = skin_shade(&app->skin, &figure, SHADE_BASE);
        const uint8_t emphasis = app->skin.depth == COLORS_NONE ? ATTR_REVERSE : ATTR_BOLD;
        canvas_put(&app->canvas, at.x + place.x, at.y + place.y,
                   color == chosen ? L'X' : mark_of(&app->skin, color),
                   (Style){skin_ink_on(&app->skin, paper), paper, color == chosen ? emphasis : 0});
        app_hotspot(app, (Rect){at.x + place.x, at.y + place.y, 1, 1}, (Intent){action, color});
    }
}
