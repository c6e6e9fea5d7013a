#include "ui/map.h"

#include "ui/page.h"
#include "view/widgets.h"

enum { STOP_ROWS = 3, SIGN_WIDTH = 5, PITCH_MIN = 7, COLUMNS_MAX = 6 };

typedef struct {
    const Pack *pack;
    Standing standing;
    int selected, columns;
} Path;

/* Every other row runs backwards. This turns a step along a row into a column, and back. */
static int wind(int columns, int row, int step)
{
    return row % 2 ? columns - 1 - step : step;
}

static Style sign_style(const App *app, const Path *path, int index, int stars)
{
    if (index == path->selected)
        return app_style(app, STYLE_SELECTED);
    if ((size_t)index >= path->standing.open)
        return app_style(app, STYLE_FAINT);
    if (!stars || app->skin.depth == COLORS_NONE)
        return app_style(app, stars ? STYLE_STRONG : STYLE_PANEL);
    static const Hue hues[] = {HUE_RED, HUE_ORANGE, HUE_YELLOW, HUE_GREEN, HUE_BLUE};
    return (Style){.fg = skin_color(&app->skin, TINT_INK),
                   .bg = skin_hue(&app->skin, hues[(size_t)index % COUNT_OF(hues)], SHADE_BASE)};
}

static void draw_stop(App *app, const Path *path, Point at, int index)
{
    Canvas *canvas = &app->canvas;
    const Level *level = &path->pack->levels[index];
    const int stars = progress_of_level(app->progress, path->pack->id, level->id)->stars;
    const Rect sign = {at.x, at.y, SIGN_WIDTH, 1};
    const Style style = sign_style(app, path, index, stars);
    char number[16];
    snprintf(number, sizeof number, "%d", index + 1);
    canvas_fill(canvas, sign, L' ', style);
    canvas_label(canvas, sign, ALIGN_CENTRE, style, number);
    if (index == path->selected) {
        canvas_put(canvas, at.x - 1, at.y, L'»', app_style(app, STYLE_TITLE));
        canvas_put(canvas, at.x + SIGN_WIDTH, at.y, L'«', app_style(app, STYLE_TITLE));
    }
    if ((size_t)index >= path->standing.open)
        page_text(app, rect_row(sign, 1), ALIGN_CENTRE, STYLE_FAINT, "×");
    else if (level_has_goal(level))
        widget_stars(canvas, &app->skin, (Point){at.x + 1, at.y + 1}, stars);
    app_hotspot(app, (Rect){at.x - 1, at.y, SIGN_WIDTH + 2, 2}, (Intent){ACTION_PICK_LEVEL, index});
}

/* The stretch from a stop to the next, which is lit if that one is open. */
static void draw_way(App *app, const Path *path, Point at, int index, int pitch)
{
    const int next = index + 1, gap = pitch - SIGN_WIDTH;
    const Style style =
        app_style(app, (size_t)next < path->standing.open ? STYLE_DIM : STYLE_FAINT);
    if ((size_t)next >= path->pack->count)
        return;
    if (next % path->columns == 0) {
        canvas_put(&app->canvas, at.x + SIGN_WIDTH / 2, at.y + STOP_ROWS - 1, L'│', style);
        return;
    }
    const int x = index / path->columns % 2 ? at.x - gap : at.x + SIGN_WIDTH;
    canvas_fill(&app->canvas, (Rect){x, at.y, gap, 1},
                (size_t)next < path->standing.open ? L'─' : L'·', style);
}

static void draw_row(App *app, const void *context, ListItem item)
{
    const Path *path = context;
    const int pitch = item.rect.width / path->columns, first = item.index * path->columns;
    const int count = MIN(path->columns, (int)path->pack->count - first);
    for (int pass = 0; pass < 2; pass++) { /* the ways first, as the selection reaches over them */
        for (int step = 0; step < count; step++) {
            const Point at = {item.rect.x + 1 + wind(path->columns, item.index, step) * pitch,
                              item.rect.y};
            if (pass == 0)
                draw_way(app, path, at, first + step, pitch);
            else
                draw_stop(app, path, at, first + step);
        }
    }
}

void map_draw(Map *map, App *app, Rect rect, const Pack *pack, Standing standing, int selected)
{
    map->columns = CLAMP((rect.width - 2) / PITCH_MIN, 1, COLUMNS_MAX);
    map->rows.count = ((int)pack->count + map->columns - 1) / map->columns;
    map->rows.selected = selected / map->columns;
    list_draw(&map->rows, app, rect, STOP_ROWS, draw_row,
              &(Path){pack, standing, selected, map->columns});
}

int map_step(Map *map, Intent intent, int selected, int count)
{
    if (intent.action == ACTION_EDGE)
        return intent.value ? count - 1 : 0;
    if (intent.action == ACTION_PICK || map->columns == 0)
        return selected;

    List *rows = &map->rows;
    rows->selected = selected / map->columns;
    int column = wind(map->columns, rows->selected, selected % map->columns);
    if (intent.action == ACTION_CURSOR)
        column += (intent.value == DIRECTION_RIGHT) - (intent.value == DIRECTION_LEFT);
    list_act(rows, intent);
    const int step = wind(map->columns, rows->selected, CLAMP(column, 0, map->columns - 1));
    return MIN(rows->selected * map->columns + step, count - 1);
}
