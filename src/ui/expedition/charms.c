#include "ui/expedition/charms.h"

#include "ui/backdrop.h"
#include "ui/list.h"
#include "ui/page.h"
#include "view/tile.h"

void charm_draw_icon(App *app, const Journey *journey, const Change *charm, TileSize tiles,
                     Point at)
{
    const Elements *elements = &journey->expedition->icon_elements;
    Cell cell = thing_cell(elements, &charm->icon);
    cell.hue = cell.piece == PIECE_CANDY && !cell.hue ? HUE_PURPLE : cell.hue;
    tile_draw_sample(brush_of(&app->canvas, &app->skin, tiles, elements), at, cell);
}

void charm_draw_label(App *app, const Journey *journey, const Change *charm, Rect row,
                      StyleName style)
{
    charm_draw_icon(app, journey, charm, TILES_TINY, (Point){row.x, row.y});
    rect_cut_left(&row, CHARM_ICON_ROOM);
    page_text(app, row, ALIGN_LEFT, style, "%s", charm->name);
}

void charms_draw_row(App *app, const Journey *journey, Rect row)
{
    const Change *charms[STAGE_MAX];
    const int count = journey_charms(journey, STAGE_MAX, charms);
    int widths[STAGE_MAX], total = 0;
    for (int i = 0; i < count; i++)
        total += widths[i] = CHARM_ICON_ROOM + canvas_text_width(charms[i]->name) + 1;
    for (int i = 0; i < count && total > row.width; i++) {
        total -= widths[i] - CHARM_ICON_ROOM;
        widths[i] = CHARM_ICON_ROOM;
    }
    app_hotspot(app, row, (Intent){.action = ACTION_CHARMS});
    row = rect_centred(row, (Size){MIN(total, row.width), 1});
    for (int i = 0; i < count && row.width >= widths[i]; i++)
        charm_draw_label(app, journey, charms[i], rect_cut_left(&row, widths[i]), STYLE_DIM);
}

/* The page of all that changes the boards: the charms, the peril and the ranks. */

typedef struct {
    const Journey *journey;
    const Change *changes[STAGE_MAX + RANK_MAX];
    int charm_count, first_rank;
    List list;
    TileSize icons; /* as last drawn */
} Held;

static int icon_room(TileSize icons)
{
    return icons == TILES_TINY ? CHARM_ICON_ROOM : tile_size(icons).width + 2;
}

static void draw_held(App *app, const void *context, ListItem item)
{
    const Held *held = context;
    const Change *change = held->changes[item.index];
    const bool is_charm = item.index < held->charm_count;
    const char *kind = is_charm ? change->family : item.index < held->first_rank ? "peril" : "rank";
    const Rect icon = rect_cut_left(&item.rect, icon_room(held->icons));
    if (is_charm)
        charm_draw_icon(app, held->journey, change, held->icons, (Point){icon.x, icon.y});
    const Rect row = list_mark(app, item);
    page_text(app, row, ALIGN_RIGHT, list_style(item, is_charm ? STYLE_DIM : STYLE_BAD), "%s",
              kind);
    page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_STRONG), "%s", change->name);
    page_paragraph(app, &(Rect){row.x, row.y + 1, row.width, item.rect.height - 1}, ALIGN_LEFT,
                   STYLE_TEXT, change->text);
}

/* Each is as high as the one with the longest text. */
static int item_rows(App *app, const Held *held, int width)
{
    enum { MARK_AND_SCROLLBAR = 5 };
    const int words = width - icon_room(held->icons) - MARK_AND_SCROLLBAR;
    int rows = tile_size(held->icons).height + 1;
    for (int i = 0; i < held->list.count; i++)
        rows = MAX(rows, 1 + page_measure(app, words, held->changes[i]->text));
    return rows;
}

static void draw_charms(App *app, void *self)
{
    enum { PAGE_WIDTH = 74, LEAST_ITEMS = 2, SPRITES_WINDOW = 60 };
    Held *held = self;
    const bool has_sprites = skin_has_pixels(&app->skin) && app->canvas.width >= SPRITES_WINDOW;
    held->icons = has_sprites ? MIN(skin_largest_tiles(&app->skin), TILES_MEDIUM) : TILES_TINY;
    const int rows = MAX(held->list.count, LEAST_ITEMS) * item_rows(app, held, PAGE_WIDTH);
    const Rect body = backdrop_page(app, &held->journey->expedition->pack, (Size){PAGE_WIDTH, rows},
                                    "Your charms", "");
    if (held->list.count)
        list_draw(&held->list, app, body, item_rows(app, held, body.width), draw_held, held);
    else
        page_say(app, body, "None yet. Win a board, and choose one.");
}

static void act_on_charms(App *app, void *self, Intent intent)
{
    if (intent.action == ACTION_BACK)
        app_pop(app);
    else
        list_act(&((Held *)self)->list, intent);
}

void charms_open(App *app, const Journey *journey)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "scroll"),
        BIND_PAGES,
        {ACTION_BACK, {BACK_KEYS, 'c', KB_TAB}, .verb = "back"},
        {0},
    };
    static const ScreenType type = {.keys = keys, .draw = draw_charms, .act = act_on_charms};
    const Expedition *expedition = journey->expedition;
    Held *held = app_push(app, &type, sizeof *held);
    held->journey = journey;
    int count = held->charm_count = journey_charms(journey, STAGE_MAX, held->changes);
    const int peril = journey->phase == JOURNEY_ON_BOARD
                          ? journey->legs[journey->leg_count - 1].route.peril
                          : NO_PERIL;
    if (peril != NO_PERIL)
        held->changes[count++] = &expedition->perils.items[peril];
    held->first_rank = count;
    for (int i = 0; i < journey->rank - 1; i++)
        held->changes[count++] = &expedition->ranks.items[i];
    held->list.count = count;
}
