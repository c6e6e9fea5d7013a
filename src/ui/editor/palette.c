/* The paint screen's tools, in two columns. */
#include "ui/editor/toolset.h"

#include "ui/page.h"

enum { KEY_WIDTH = 2, GUTTER = 2 };

static int rows_of(const PaintScreen *screen)
{
    return MAX((screen->tool_count + 1) / 2, HUE_COUNT);
}

static int column_width(const PaintScreen *screen, int column, TileSize samples)
{
    int longest = 0;
    for (int i = 0; i < screen->tool_count; i++)
        if (i / rows_of(screen) == column)
            longest = MAX(longest, canvas_text_width(screen->tools[i].name));
    return KEY_WIDTH + tile_size(samples).width + 1 + longest;
}

/* Even with few tools there must be room beneath them for a sentence. */
Size palette_size(const PaintScreen *screen, TileSize samples)
{
    enum { WIDTH_MIN = 26 };
    const int width = column_width(screen, 0, samples) + GUTTER + column_width(screen, 1, samples);
    return (Size){MAX(width, WIDTH_MIN), rows_of(screen) * tile_size(samples).height};
}

static void draw_tool(App *app, const PaintScreen *screen, int index, Rect rect, TileSize tiles)
{
    const Tool *tool = &screen->tools[index];
    const bool is_chosen = index == screen->tool;
    app_hotspot(app, rect, (Intent){ACTION_TOOL, index});
    Rect row = rect_row(rect, rect.height - 1);
    page_text(app, rect_cut_left(&row, KEY_WIDTH), ALIGN_LEFT,
              is_chosen ? STYLE_SELECTED : STYLE_KEY, "%c", (char)tool->key);
    const Rect sample = rect_cut_left(&row, tile_size(tiles).width + 1);
    Canvas inside = canvas_clipped(&app->canvas, rect);
    screen->toolset->draw_tool((Brush){&inside, &app->skin, tiles, &screen->level.elements},
                               (Point){sample.x, rect.y}, tool, screen->values[index]);
    page_text(app, row, ALIGN_LEFT, is_chosen ? STYLE_SELECTED : STYLE_TEXT, "%s", tool->name);
}

void palette_draw(App *app, const PaintScreen *screen, Point at, TileSize samples)
{
    const int rows = rows_of(screen), pitch = tile_size(samples).height;
    const int widths[] = {column_width(screen, 0, samples), column_width(screen, 1, samples)};
    for (int i = 0; i < screen->tool_count; i++) {
        const Rect place = {at.x + i / rows * (widths[0] + GUTTER), at.y + i % rows * pitch,
                            widths[i / rows], pitch};
        draw_tool(app, screen, i, place, samples);
    }
}
