#include "ui/menu.h"

#include <stdlib.h>

#include "base/memory.h"
#include "saved/saves.h"
#include "ui/falling.h"
#include "ui/help.h"
#include "ui/list.h"
#include "ui/logo.h"
#include "ui/page.h"
#include "ui/play_keys.h"

enum { MENU_WIDTH = 48, LABEL_WIDTH = 9, GAPS = 2 /* blank rows between the parts */ };

/* Room is kept for both ways to go on, so that nothing moves when the packs bring the second. */
enum { NEXT_ROWS = 2 };

typedef struct {
    const MenuRow *row;
    Phrase detail;
} Offer;

typedef struct {
    const MenuRow *own_rows;
    Offer *items; /* in the order of their parts */
    size_t count, capacity;
    int starts[MENU_PARTS]; /* of each part, among them */
    List list;
    bool has_columns; /* as last drawn */
    int64_t began;
    Day filled;
} Menu;

/* What is on offer */

static void offer_part(App *app, Menu *menu, const MenuSaves *saves, const MenuRow *rows,
                       MenuPart part)
{
    for (const MenuRow *row = rows; row->label; row++) {
        Offer offer = {.row = row};
        if (row->part == part && (!row->describe || row->describe(app, saves, &offer.detail)))
            *LIST_APPEND(menu) = offer;
    }
}

/* Keeps the selection, unless it was on a way to go on: the best of those comes first. */
static void fill(App *app, void *self)
{
    Menu *menu = self;
    const MenuRow *was = menu->count ? menu->items[menu->list.selected].row : NULL;
    progress_refresh(app->progress);
    MenuSaves saves = {.games = saves_list()};
    JourneyHead journey;
    if (journeys_latest(&journey, app->notices))
        saves.journey = &journey;
    else
        saves.latest = saves_load_first(&saves.games, app->notices);
    menu->filled = day_today();
    menu->count = 0;
    for (MenuPart part = 0; part < MENU_PARTS; part++) {
        menu->starts[part] = (int)menu->count;
        offer_part(app, menu, &saves, menu->own_rows, part);
        offer_part(app, menu, &saves, menu_rows, part);
    }
    record_free(saves.latest);
    file_free_paths(&saves.games);
    menu->list.count = (int)menu->count;
    menu->list.selected = 0;
    for (int i = menu->starts[MENU_GAMES]; i < menu->list.count; i++)
        if (menu->items[i].row == was)
            menu->list.selected = i;
}

/* The first frame does not wait for the packs. */
static bool work(App *app, void *self)
{
    if (app->installed_packs.count)
        return false;
    app_installed_packs(app);
    fill(app, self);
    return true;
}

/* Choosing */

static void change_column(Menu *menu, int across)
{
    const int left = menu->starts[MENU_WAYS], right = menu->starts[MENU_RECORDS];
    int *selected = &menu->list.selected;
    if (across > 0 && *selected < right)
        *selected = MIN(right + MAX(*selected - left, 0), menu->list.count - 1);
    else if (across < 0 && *selected >= right)
        *selected = MIN(left + *selected - right, right - 1);
}

static void choose(App *app, Menu *menu)
{
    const size_t screens = app->screens.count;
    menu->items[menu->list.selected].row->open(app);
    if (app->screens.count == screens) /* what the row led to has gone since it was offered */
        fill(app, menu);
}

static void act(App *app, void *self, Intent intent)
{
    Menu *menu = self;
    if (intent.action == ACTION_CURSOR && menu->has_columns)
        change_column(menu, direction_across((Direction)intent.value));
    if (list_act(&menu->list, intent) || intent.action == ACTION_PICK)
        choose(app, menu);
    else if (intent.action == ACTION_HELP)
        help_open(app, play_keys, NULL);
    else if (intent.action == ACTION_BACK)
        app_pop(app);
}

/* Drawing */

static bool has_blurb_beside(const MenuRow *row)
{
    return row->part == MENU_GAMES;
}

static void draw_offer(App *app, const void *offers, ListItem item)
{
    const Offer *offer = (const Offer *)offers + item.index;
    const char *label = offer->row->label;
    const char *blurb = has_blurb_beside(offer->row) ? offer->row->blurb : NULL;
    Rect row = list_mark(app, item);
    const Rect name = rect_cut_left(&row, blurb ? LABEL_WIDTH : canvas_text_width(label) + 1);
    page_text(app, name, ALIGN_LEFT, list_style(item, blurb ? STYLE_STRONG : STYLE_TEXT), "%s",
              label);
    const int detail_width = canvas_text_width(offer->detail.text);
    if (detail_width <= row.width || offer->row->part == MENU_NEXT) /* only a name may be cut */
        page_text(app, row, ALIGN_RIGHT, list_style(item, blurb ? STYLE_STAR : STYLE_DIM), "%s",
                  offer->detail.text);
    if (blurb && canvas_text_width(blurb) + detail_width < row.width)
        page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_DIM), "%s", blurb);
}

/* Takes the rows off the top of `rect`. */
static void draw_offers(App *app, const Menu *menu, Rect *rect, int first, int end)
{
    for (int i = first; i < end; i++)
        list_draw_item(&menu->list, app, rect_cut_top(rect, 1), i, draw_offer, menu->items);
}

static int height_in_columns(const Menu *menu)
{
    const int left = menu->starts[MENU_WAYS], right = menu->starts[MENU_RECORDS];
    return NEXT_ROWS + left - menu->starts[MENU_GAMES] +
           MAX(right - left, menu->list.count - right);
}

static void draw_columns(App *app, Menu *menu, Rect rect)
{
    enum { LEFT_WIDTH = 26, RIGHT_WIDTH = 14 }; /* at the least; the right one comes first */
    const int gaps = MIN(rect.height - height_in_columns(menu), GAPS);
    const int *starts = menu->starts;
    rect = rect_centred(rect, (Size){rect.width, height_in_columns(menu) + gaps});
    Rect next = rect_cut_top(&rect, NEXT_ROWS + (gaps == GAPS));
    draw_offers(app, menu, &next, starts[MENU_NEXT], starts[MENU_GAMES]);
    draw_offers(app, menu, &rect, starts[MENU_GAMES], starts[MENU_WAYS]);
    rect_cut_top(&rect, gaps > 0);
    Rect right =
        rect_cut_right(&rect, CLAMP(rect.width - LEFT_WIDTH, RIGHT_WIDTH, rect.width * 2 / 5));
    draw_offers(app, menu, &rect, starts[MENU_WAYS], starts[MENU_RECORDS]);
    draw_offers(app, menu, &right, starts[MENU_RECORDS], menu->list.count);
    menu->list.visible = menu->list.count;
}

static void draw_blurb_beneath(App *app, const Menu *menu, Rect rect)
{
    const MenuRow *row = menu->items[menu->list.selected].row;
    if (row->blurb && !has_blurb_beside(row) && canvas_text_width(row->blurb) <= rect.width)
        page_text(app, rect, ALIGN_CENTRE, STYLE_DIM, "%s", row->blurb);
}

Rect menu_draw_pictures(App *app, int64_t began, int height)
{
    enum { WIDE = 66, VAST = 108, STAGE_WIDTH = 160, STAGE_HEIGHT = 46 };
    const Rect whole = {0, 0, app->canvas.width, app->canvas.height - 1};
    Rect room =
        rect_centred(whole, (Size){MIN(whole.width, STAGE_WIDTH), MIN(whole.height, STAGE_HEIGHT)});
    rect_cut_top(&room, (room.height - 16) / 5);
    rect_cut_top(&room, logo_draw(app, (Rect){room.x, room.y, room.width, room.height / 4}));
    rect_cut_top(&room, room.height > height);

    const bool is_wide = room.width >= WIDE;
    const int width = MIN(MENU_WIDTH, room.width);
    Canvas below = canvas_clipped(&app->canvas, room);
    const TileSize tiles = !is_wide ? TILES_SMALL : room.width >= VAST ? TILES_LARGE : TILES_MEDIUM;
    const FallingPieces falling = {brush_of(&below, &app->skin, tiles, NULL), app->now - began};
    if (is_wide)
        falling_draw_heaps(falling, (Rect){room.x + 1, room.y, room.width - 2, room.height - 1},
                           width + 2);
    else if (room.height >= height + 5)
        falling_draw_row(falling, rect_centred(rect_cut_top(&room, 3), (Size){width, 3}));
    return room;
}

static void draw(App *app, void *self)
{
    Menu *menu = self;
    Rect room = menu_draw_pictures(app, menu->began, height_in_columns(menu));
    if (room.height > height_in_columns(menu) + GAPS)
        draw_blurb_beneath(app, menu, rect_cut_bottom(&room, 1));
    room = rect_centred(room, (Size){MIN(MENU_WIDTH, room.width), room.height});
    menu->has_columns = room.height >= height_in_columns(menu);
    if (menu->has_columns)
        draw_columns(app, menu, room);
    else
        list_draw(&menu->list, app, room, 1, draw_offer, menu->items);
}

/* The daily changes at midnight. */
static int64_t advance(App *app, void *self)
{
    Menu *menu = self;
    if (day_today() != menu->filled)
        fill(app, menu);
    const int64_t midnight = app->now + 1000 * (int64_t)day_seconds_left();
    const int64_t drop = falling_next_frame(app, menu->began);
    return MIN(drop, midnight);
}

static void close_menu(App *app, void *self)
{
    (void)app;
    free(((Menu *)self)->items);
}

void menu_open(App *app, const MenuRow *own_rows)
{
    static const Binding keys[] = {
        BIND_CURSOR("←↑↓→", "choose"),
        BIND_PAGES,
        BIND_SELECT("select"),
        {ACTION_HELP, {KEYS_FOR(HELP)}, .verb = "help", .rank = 3},
        BIND_BACK("quit"),
        {0},
    };
    static const ScreenType type = {.keys = keys,
                                    .draw = draw,
                                    .act = act,
                                    .advance = advance,
                                    .work = work,
                                    .resume = fill,
                                    .close = close_menu};
    Menu *menu = app_push(app, &type, sizeof *menu);
    *menu = (Menu){own_rows, .began = app->now};
    fill(app, menu);
}
