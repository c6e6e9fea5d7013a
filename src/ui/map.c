#include "ui/map.h"

#include <stdlib.h>

#include "ui/page.h"
#include "view/effects.h"
#include "view/image.h"
#include "view/scenery.h"
#include "view/widgets.h"

/* A stop is a sign of three rows with its stars beneath. */
enum { SIGN_WIDTH = 7, SIGN_ROWS = 3, STOP_ROWS = 4 };
enum { PITCH = 15, NARROW_PITCH = 10, NARROW_WIDTH = 4 * PITCH };

/* The part of the road that is in view. */
typedef struct {
    const Map *map;
    Rect rect;
    int pitch;
    bool has_scenery;
} Stretch;

static bool is_open(const Map *map, int index)
{
    return (size_t)index < map->standing.open;
}

static int height_of(const World *world, int index)
{
    static const int usual[] = {20, 80, 40, 100, 60, 0};
    const int count = world->map.height_count;
    return count ? world->map.heights[index % count] : usual[(size_t)index % COUNT_OF(usual)];
}

/* With scenery the road keeps below the sky. */
static Rect sign_of(const Stretch *stretch, int index)
{
    const Rect rect = stretch->rect;
    const List *stops = stretch->map->stops;
    const int left = rect.x + (rect.width - (stops->visible - 1) * stretch->pitch - SIGN_WIDTH) / 2;
    const int rise = rect.height / (stretch->has_scenery ? 4 : 2);
    const int climbed = (rise * height_of(stretch->map->world, index) + PERCENT / 2) / PERCENT;
    return (Rect){left + (index - stops->first) * stretch->pitch,
                  rect.y + rect.height - STOP_ROWS - rect.height / 13 - climbed, SIGN_WIDTH,
                  SIGN_ROWS};
}

/* The road */

/* A column of it, `rows` pixels high. Where it is not lit, it is only stepping stones. */
static void pave(App *app, const Stretch *stretch, Pixel at, int rows, bool is_lit)
{
    const Brush brush = {.canvas = &app->canvas, .skin = &app->skin};
    const Tint own = stretch->map->world->palette.road;
    const Color color = stretch->has_scenery && tint_is_given(own)
                            ? own.rich
                            : skin_color(&app->skin, TINT_CHOCOLATE);
    if (!skin_has_pixels(&app->skin))
        canvas_put(&app->canvas, at.x, pixel_row(at.y), is_lit ? L'=' : L'·',
                   app_style(app, is_lit ? STYLE_WARNING : STYLE_FAINT));
    else if (is_lit || at.x % 2)
        brush_fill(brush, at, (Size){1, is_lit ? rows : 1}, color);
}

/* From the stop before. */
static void draw_road_to(App *app, const Stretch *stretch, int index)
{
    const Rect from = sign_of(stretch, index - 1), to = sign_of(stretch, index);
    const Pixel start = {from.x + SIGN_WIDTH / 2, 2 * from.y + 2};
    for (int step = 0, last = start.y; step <= stretch->pitch; step++) {
        const double share = effect_ease((double)step / stretch->pitch);
        const int y = pixel_between(start, (Pixel){start.x, 2 * to.y + 2}, share).y;
        pave(app, stretch, (Pixel){start.x + step, MIN(y, last)}, 2 + abs(y - last),
             is_open(stretch->map, index));
        last = y;
    }
}

/* Between a stop and the next: in front of the road if there is room, else behind it. */
static void draw_prop(App *app, const Stretch *stretch, int index)
{
    const World *world = stretch->map->world;
    const Image *prop = &world->map.props[index % world->map.prop_count];
    const Rect from = sign_of(stretch, index), to = sign_of(stretch, index + 1);
    const Size size = image_pixels(prop);
    const int foot = 2 * (stretch->rect.y + stretch->rect.height);
    const int in_front = 2 * MAX(from.y, to.y) + 5, behind = from.y + to.y + 1 - size.height;
    const int y = in_front + size.height <= foot + 1 ? MIN(in_front, foot - size.height) : behind;
    image_paint((Brush){.canvas = &app->canvas, .skin = &app->skin},
                (Pixel){(from.x + to.x + SIGN_WIDTH - size.width + 1) / 2, y}, prop, 1);
}

/* The stops */

static Hue hue_of(int index)
{
    static const Hue hues[] = {HUE_RED, HUE_ORANGE, HUE_YELLOW, HUE_GREEN, HUE_BLUE, HUE_PURPLE};
    return hues[(size_t)index % COUNT_OF(hues)];
}

static Color shade_of(const App *app, const Map *map, int index, Shade shade)
{
    if (is_open(map, index))
        return skin_hue(&app->skin, hue_of(index),
                        app->skin.depth == COLORS_256 ? shade : SHADE_BASE);
    return skin_color(&app->skin, shade == SHADE_BASE ? TINT_PANEL : TINT_FAINT);
}

/* A round sweet, whose rim is lit if it is selected. */
static void draw_sweet(App *app, const Map *map, Rect sign, int index)
{
    static const char *const pixels[2 * SIGN_ROWS] = {
        ".+++++.", "++###+-", "+#####-", "+#####-", "+-###--", ".-----.",
    };
    const bool knows_paper = skin_color(&app->skin, TINT_BACKGROUND) != COLOR_TERMINAL;
    const Color rim = skin_color(&app->skin, knows_paper ? TINT_CURSOR : TINT_ACCENT);
    for (int y = 0; y < 2 * SIGN_ROWS; y++) {
        for (int x = 0; x < SIGN_WIDTH; x++) {
            const char pixel = pixels[y][x];
            const Shade shade = pixel == '+' ? SHADE_LIGHT : pixel == '-' ? SHADE_DARK : SHADE_BASE;
            const bool is_lit = index == map->stops->selected && shade != SHADE_BASE;
            if (pixel != '.')
                canvas_pixel(&app->canvas, sign.x + x, 2 * sign.y + y,
                             is_lit ? rim : shade_of(app, map, index, shade));
        }
    }
}

static Color clearest_ink(const Skin *skin, Color paper)
{
    const Color dark = skin_color(skin, TINT_INK), light = skin_color(skin, TINT_SHINE);
    return palette_contrast(dark, paper) >= palette_contrast(light, paper) ? dark : light;
}

static Style number_style(const App *app, const Map *map, int index)
{
    if (!skin_has_pixels(&app->skin))
        return app_style(app, index == map->stops->selected ? STYLE_SELECTED
                              : is_open(map, index)         ? STYLE_STRONG
                                                            : STYLE_FAINT);
    const Color paper = shade_of(app, map, index, SHADE_BASE);
    return (Style){is_open(map, index) ? clearest_ink(&app->skin, paper)
                                       : skin_color(&app->skin, TINT_DIM),
                   paper, 0};
}

static void draw_stop(App *app, const Map *map, Rect sign, int index)
{
    Canvas *canvas = &app->canvas;
    const Level level = pack_level(map->pack, (size_t)index);
    if (skin_has_pixels(&app->skin))
        draw_sweet(app, map, sign, index);
    else
        page_outline(app, sign, is_open(map, index) ? STYLE_KEY : STYLE_FAINT);
    const Style style = number_style(app, map, index);
    canvas_fill(canvas, rect_inset(sign, 1, 1), L' ', style);
    char number[16];
    snprintf(number, sizeof number, "%d", index + 1);
    canvas_label(canvas, rect_inset(sign, 1, 1), ALIGN_CENTRE, style, number);
    if (index == map->stops->selected) {
        canvas_focus(canvas, (Point){sign.x + SIGN_WIDTH / 2, sign.y + 1});
        canvas_text(canvas, sign.x + SIGN_WIDTH / 2 - 1, sign.y - 1, app_style(app, STYLE_SELECTED),
                    " ▼ ");
    }
    if (is_open(map, index) && level_has_goal(&level)) {
        canvas_fill(canvas, (Rect){sign.x + 2, sign.y + SIGN_ROWS, STARS_MAX, 1}, L' ',
                    app_style(app, STYLE_SCREEN));
        widget_stars(canvas, &app->skin, (Point){sign.x + 2, sign.y + SIGN_ROWS},
                     progress_of_level(app->progress, map->pack->key.text, level.id)->stars);
    }
    sign.height = STOP_ROWS;
    app_hotspot(app, sign, (Intent){ACTION_PICK_LEVEL, index});
}

void map_draw(const Map *map, App *app, Rect rect)
{
    const Stretch stretch = {map, rect, rect.width < NARROW_WIDTH ? NARROW_PITCH : PITCH,
                             scenery_is_shown(&app->skin, map->world)};
    List *stops = map->stops;
    const bool is_framed = stretch.has_scenery && stretch.pitch == PITCH; /* by the landmarks */
    const int room = (is_framed ? rect.width * 3 / 4 : rect.width) / stretch.pitch;
    list_scroll(stops, MIN(room, stops->count));
    const int end = stops->first + stops->visible;
    const bool has_props = is_framed && map->world->map.prop_count;

    const Rect whole = app->canvas.clip;
    app->canvas.clip = rect_overlap(whole, rect);
    scenery_fill(&app->canvas, &app->skin, map->world,
                 &(SceneryPlan){.area = rect, .is_cramped = !is_framed});
    for (int index = stops->first; has_props && index < end - 1; index++)
        draw_prop(app, &stretch, index);
    for (int index = MAX(stops->first, 1); index <= MIN(end, stops->count - 1); index++)
        draw_road_to(app, &stretch, index);
    for (int index = stops->first; index < end; index++)
        draw_stop(app, map, sign_of(&stretch, index), index);
    app->canvas.clip = whole;
}
