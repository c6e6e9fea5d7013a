/* The paint screen's tools, in one column or two. Those that do not fit are on further pages. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "ui/editor/toolset.h"
#include "ui/page.h"

enum { KEY_WIDTH = 2, GUTTER = 2, NAME_WIDTH_MAX = 9 };

/* The tools */

/* A level's own elements take the keys that nothing else has: by their initial where they can. */
static Key take_key(char *spare, const char *name)
{
    char *key = strchr(spare, toupper((unsigned char)*name));
    key = key ? key : spare + strlen(spare) - 1;
    const Key taken = (Key)*key;
    memmove(key, key + 1, strlen(key));
    return taken;
}

static void add_element_tools(PaintScreen *screen)
{
    char spare[] = "~&$nlhdZYXQRPNMIGCA";
    _Static_assert(sizeof spare > OWN_ELEMENT_MAX, "each has a key");
    const Elements *elements = &screen->level.elements;
    const int count = element_count(elements);
    for (int i = 0; i < count; i++) {
        const ElementId id = (ElementId)((i + built_in_element_count) % count); /* its own first */
        const Element *element = element_of(elements, id);
        const bool is_layered = element->layers > 1;
        Tool *tool = &screen->tools[screen->tool_count++];
        *tool = (Tool){*element->symbols ? (Key)*element->symbols : take_key(spare, element->name),
                       "",
                       PAINT_ELEMENT + id,
                       1,
                       is_layered,
                       is_layered ? element->layers : 0,
                       *element->help ? element->help
                                      : "An element of this level. {editElements} opens its keys."};
        memcpy(tool->name, element->name, NAME_SIZE);
    }
}

static void list_tools(PaintScreen *screen)
{
    const Toolset *toolset = screen->toolset;
    screen->tool_count = 0;
    for (int i = 0; i < toolset->tool_count; i++) {
        if (i == HUE_COUNT && toolset->paints_elements)
            add_element_tools(screen);
        Tool *tool = &screen->tools[screen->tool_count++];
        *tool = toolset->tools[i];
        if (toolset->paints_elements && tool->kind == PAINT_SOURCE)
            tool->most += screen->level.sources.named_count;
    }
}

/* Elements come and go, and change their ids, so a tool is known again by its name. */
void palette_fill(PaintScreen *screen, const char *in_hand)
{
    Tool old[TOOL_MAX];
    int old_values[TOOL_MAX];
    const int old_count = screen->tool_count;
    memcpy(old, screen->tools, sizeof old);
    memcpy(old_values, screen->values, sizeof old_values);
    if (screen->toolset->paints_elements)
        editor_element(screen->ui->editor, in_hand, &screen->level.elements);
    list_tools(screen);
    screen->tool = 0;
    for (int i = 0; i < screen->tool_count; i++) {
        const Tool *tool = &screen->tools[i];
        screen->values[i] = tool->value;
        for (int was = 0; was < old_count; was++)
            if (tool->most && strcmp(old[was].name, tool->name) == 0)
                screen->values[i] = CLAMP(old_values[was], tool->least, tool->most);
        if (strcasecmp(tool->name, in_hand) == 0)
            screen->tool = i;
    }
}

/* Drawing */

typedef struct {
    int rows, pages;
} Paging;

/* With several pages, a last line names them. */
static Paging paging_of(const PaintScreen *screen, TileSize samples, int height)
{
    const int pitch = tile_size(samples).height, columns = screen->palette_columns;
    const int whole = MAX((screen->tool_count + columns - 1) / columns, HUE_COUNT);
    const int rows = whole * pitch <= height ? whole : MAX((height - 1) / pitch, HUE_COUNT);
    return (Paging){rows, (screen->tool_count - 1) / (columns * rows) + 1};
}

/* It is the same on every page, so that the board stays where it is. */
static int column_width(const PaintScreen *screen, Paging paging, int column, TileSize samples)
{
    int longest = 0;
    for (int i = 0; i < screen->tool_count; i++)
        if (i / paging.rows % screen->palette_columns == column)
            longest = MAX(longest, canvas_text_width(screen->tools[i].name));
    return KEY_WIDTH + tile_size(samples).width + 1 + MIN(longest, NAME_WIDTH_MAX);
}

/* Even with few tools there must be room beneath them for a sentence. */
Size palette_size(const PaintScreen *screen, TileSize samples, int height)
{
    enum { WIDTH_MIN = 26, SINGLE_WIDTH = 22 };
    const Paging paging = paging_of(screen, samples, height);
    const int width = column_width(screen, paging, 0, samples) + GUTTER +
                      column_width(screen, paging, 1, samples);
    return (Size){screen->palette_columns == 1 ? SINGLE_WIDTH : MAX(width, WIDTH_MIN),
                  paging.rows * tile_size(samples).height + (paging.pages > 1)};
}

int palette_turn(const PaintScreen *screen, int sign)
{
    const int size = screen->page_size ? screen->page_size : screen->tool_count;
    const int pages = (screen->tool_count - 1) / size + 1;
    return pages > 1 ? (screen->tool / size + pages + sign) % pages * size : screen->tool;
}

static void draw_tool(App *app, const PaintScreen *screen, int index, Rect rect, TileSize tiles)
{
    const Tool *tool = &screen->tools[index];
    const bool is_chosen = index == screen->tool;
    app_hotspot(app, rect, (Intent){ACTION_TOOL, index});
    Rect row = rect_row(rect, rect.height - 1);
    page_text(app, rect_cut_left(&row, KEY_WIDTH), ALIGN_LEFT,
              is_chosen ? STYLE_SELECTED : STYLE_KEY, "%c",
              keymap_is_free(&app->skin.keys, ON_PAINT, tool->key) ? (char)tool->key : ' ');
    const Rect sample = rect_cut_left(&row, tile_size(tiles).width + 1);
    Canvas inside = canvas_clipped(&app->canvas, rect);
    screen->toolset->draw_tool(brush_of(&inside, &app->skin, tiles, &screen->level.elements),
                               (Point){sample.x, rect.y}, tool, screen->values[index]);
    page_text(app, row, ALIGN_LEFT, is_chosen ? STYLE_SELECTED : STYLE_TEXT, "%s", tool->name);
}

void palette_draw(App *app, PaintScreen *screen, Rect rect, TileSize samples)
{
    const Paging paging = paging_of(screen, samples, rect.height);
    const int rows = paging.rows, pitch = tile_size(samples).height;
    const int widths[] = {column_width(screen, paging, 0, samples),
                          column_width(screen, paging, 1, samples)};
    screen->page_size = screen->palette_columns * rows;
    const int page = screen->tool / screen->page_size, first = page * screen->page_size;
    for (int i = 0; i < MIN(screen->page_size, screen->tool_count - first); i++) {
        const Rect place = {rect.x + i / rows * (widths[0] + GUTTER), rect.y + i % rows * pitch,
                            widths[i / rows], pitch};
        draw_tool(app, screen, first + i, place, samples);
    }
    if (paging.pages == 1)
        return;
    const Rect row = rect_row(rect, rows * pitch);
    app_hotspot(app, row, (Intent){ACTION_PAGE, 1});
    page_text(app, row, ALIGN_LEFT, STYLE_DIM,
              screen->palette_columns == 1 ? "PgDn: page %d of %d" : "PgDn: tools, page %d of %d",
              page + 1, paging.pages);
}
