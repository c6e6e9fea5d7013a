#include "ui/map.h"

#include "ui/page.h"
#include "view/widgets.h"

/* A stop is a sign of three rows with its stars beneath. The road turns in the margins. */
enum { SIGN_WIDTH = 7, SIGN_ROWS = 3, STOP_ROWS = 4, MARGIN = 3 };
enum { PITCH_MIN = 8, COLUMNS_MAX = 5, ROW_PITCH_MAX = 8 };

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

static bool is_open(const Path *path, int index)
{
    return (size_t)index < path->standing.open;
}

/* The road */

static void pave(App *app, Rect stretch, bool is_lit)
{
    const Color color = skin_color(&app->skin, is_lit ? TINT_CHOCOLATE : TINT_FLOOR_ALTERNATE);
    if (app->skin.depth == COLORS_256)
        canvas_fill(&app->canvas, stretch, L' ', (Style){color, color, 0});
    else
        canvas_fill(&app->canvas, stretch, is_lit ? L'▓' : L'░',
                    app_style(app, is_lit ? STYLE_WARNING : STYLE_FAINT));
}

/* Half of a bend: out from the side of a sign, and along `rows`. */
static void pave_bend(App *app, Rect sign, bool is_right, Rect rows, bool is_lit)
{
    const int edge = is_right ? sign.x + sign.width : sign.x - MARGIN;
    pave(app, (Rect){edge, sign.y + 1, MARGIN, 1}, is_lit);
    pave(app, (Rect){edge + is_right, rows.y, MARGIN - 1, rows.height}, is_lit);
}

/* What leads to a stop, and on from the last of a row. It is lit if it ends somewhere open. */
static void draw_road(App *app, const Path *path, Rect sign, int index, Size pitch)
{
    const bool runs_left = index / path->columns % 2;
    const int gap = pitch.width - SIGN_WIDTH, step = index % path->columns;
    if (step > 0)
        pave(app, (Rect){runs_left ? sign.x + SIGN_WIDTH : sign.x - gap, sign.y + 1, gap, 1},
             is_open(path, index));
    else if (index > 0)
        pave_bend(app, sign, runs_left, rect_row(sign, 0), is_open(path, index));
    if (step == path->columns - 1 && (size_t)index + 1 < path->pack->count)
        pave_bend(app, sign, !runs_left, (Rect){.y = sign.y + 2, .height = pitch.height - 2},
                  is_open(path, index + 1));
}

/* The stops */

static Hue hue_of(int index)
{
    static const Hue hues[] = {HUE_RED, HUE_ORANGE, HUE_YELLOW, HUE_GREEN, HUE_BLUE, HUE_PURPLE};
    return hues[(size_t)index % COUNT_OF(hues)];
}

static Color shade_of(const App *app, const Path *path, int index, Shade shade)
{
    if (is_open(path, index))
        return skin_hue(&app->skin, hue_of(index),
                        app->skin.depth == COLORS_256 ? shade : SHADE_BASE);
    return skin_color(&app->skin, shade == SHADE_BASE ? TINT_PANEL : TINT_FAINT);
}

/* A round sweet, whose rim is lit if it is selected. */
static void draw_sweet(App *app, const Path *path, Rect sign, int index)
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
            const bool is_lit = index == path->selected && shade != SHADE_BASE;
            if (pixel != '.')
                canvas_pixel(&app->canvas, sign.x + x, 2 * sign.y + y,
                             is_lit ? rim : shade_of(app, path, index, shade));
        }
    }
}

static Style number_style(const App *app, const Path *path, int index)
{
    if (!skin_has_pixels(&app->skin))
        return app_style(app, index == path->selected ? STYLE_SELECTED
                              : is_open(path, index)  ? STYLE_STRONG
                                                      : STYLE_FAINT);
    return (Style){skin_color(&app->skin, is_open(path, index) ? TINT_INK : TINT_DIM),
                   shade_of(app, path, index, SHADE_BASE), 0};
}

static void draw_stop(App *app, const Path *path, Rect sign, int index)
{
    Canvas *canvas = &app->canvas;
    const Level level = pack_level(path->pack, (size_t)index);
    if (skin_has_pixels(&app->skin))
        draw_sweet(app, path, sign, index);
    else
        page_outline(app, sign, is_open(path, index) ? STYLE_KEY : STYLE_FAINT);
    const Style style = number_style(app, path, index);
    canvas_fill(canvas, rect_inset(sign, 1, 1), L' ', style);
    char number[16];
    snprintf(number, sizeof number, "%d", index + 1);
    canvas_label(canvas, rect_inset(sign, 1, 1), ALIGN_CENTRE, style, number);
    if (index == path->selected) {
        canvas_focus(canvas, (Point){sign.x + SIGN_WIDTH / 2, sign.y + 1});
        canvas_put(canvas, sign.x - 1, sign.y + 1, L'»', app_style(app, STYLE_STRONG));
        canvas_put(canvas, sign.x + SIGN_WIDTH, sign.y + 1, L'«', app_style(app, STYLE_STRONG));
    }
    if (is_open(path, index) && level_has_goal(&level))
        widget_stars(canvas, &app->skin, (Point){sign.x + 2, sign.y + SIGN_ROWS},
                     progress_of_level(app->progress, path->pack->key.text, level.id)->stars);
    sign.height = STOP_ROWS;
    app_hotspot(app, sign, (Intent){ACTION_PICK_LEVEL, index});
}

static void draw_row(App *app, const void *context, ListItem item)
{
    const Path *path = context;
    const int first = item.index * path->columns;
    const int count = MIN(path->columns, (int)path->pack->count - first);
    const Size pitch = {(item.rect.width - 2 * MARGIN - SIGN_WIDTH) / (path->columns - 1),
                        item.rect.height};
    for (int pass = 0; pass < 2; pass++) { /* the road first, as the selection reaches over it */
        for (int step = 0; step < count; step++) {
            const Rect sign = {item.rect.x + MARGIN +
                                   wind(path->columns, item.index, step) * pitch.width,
                               item.rect.y, SIGN_WIDTH, SIGN_ROWS};
            if (pass == 0)
                draw_road(app, path, sign, first + step, pitch);
            else
                draw_stop(app, path, sign, first + step);
        }
    }
}

void map_draw(Map *map, App *app, Rect rect, const Pack *pack, Standing standing, int selected)
{
    map->columns = CLAMP((rect.width - 2 * MARGIN - 1) / PITCH_MIN, 2, COLUMNS_MAX);
    map->rows.count = ((int)pack->count + map->columns - 1) / map->columns;
    map->rows.selected = selected / map->columns;
    const int row_pitch = CLAMP(rect.height / map->rows.count, STOP_ROWS, ROW_PITCH_MAX);
    list_draw(&map->rows, app, rect, row_pitch, draw_row,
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
