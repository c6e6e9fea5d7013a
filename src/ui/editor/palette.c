#include "ui/editor/surface.h"
#include "ui/page.h"

enum { KEY_WIDTH = 2, SAMPLE_WIDTH = 4 };

static void draw_tool(App *app, const Easel *easel, int index, Rect rect, TileSize tiles)
{
    const Tool *tool = &easel->surface->tools[index];
    const bool is_chosen = index == easel->tool;
    app_hotspot(app, rect, (Intent){ACTION_TOOL, index});
    Rect row = rect_row(rect, rect.height - 1);
    page_text(app, rect_cut_left(&row, KEY_WIDTH), ALIGN_LEFT,
              is_chosen ? STYLE_SELECTED : STYLE_KEY, "%c", (char)tool->key);
    const Rect sample = rect_cut_left(&row, SAMPLE_WIDTH);
    Canvas inside = canvas_clipped(&app->canvas, rect);
    easel->surface->draw_tool((Brush){&inside, &app->skin, tiles}, (Point){sample.x, rect.y}, tool,
                              easel->values[index]);
    page_text(app, row, ALIGN_LEFT, is_chosen ? STYLE_SELECTED : STYLE_TEXT, "%s", tool->name);
}

void palette_draw(App *app, const Easel *easel, Rect *rect, int spare)
{
    const Surface *surface = easel->surface;
    const int rows = MAX((surface->tool_count + 1) / 2, HUE_COUNT);
    const TileSize tiles = 2 * rows + spare <= rect->height ? TILES_SMALL : TILES_TINY;
    const int pitch = tile_size(tiles).height;
    const Rect area = rect_cut_top(rect, rows * pitch);
    for (int i = 0; i < surface->tool_count; i++) {
        const Rect place = {area.x + i / rows * surface->column_widths[0],
                            area.y + i % rows * pitch, surface->column_widths[i / rows], pitch};
        draw_tool(app, easel, i, place, tiles);
    }
}
