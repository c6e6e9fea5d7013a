#include "arcade/screens/tables.h"

#include <stdlib.h>

#include "arcade/screens/candy_row.h"
#include "arcade/screens/replays.h"
#include "arcade/state.h"
#include "ui/backdrop.h"
#include "ui/page.h"

enum { ACTION_TAB = ACTION_OWN }; /* its value is a TableKind */

typedef struct {
    Database *db;
    TableKind kind;
    Tables tables;
    List table_list;
    TableRows rows; /* of the selected table */
    List row_list;
    bool is_in_rows;
} TablesScreen;

/* A kind that can have only one table shows its rows at once. */
static bool has_table_list(const TablesScreen *screen)
{
    return screen->kind != TABLE_RATINGS;
}

static const Table *selected_table(const TablesScreen *screen)
{
    return &screen->tables.items[screen->table_list.selected];
}

static void read_rows(TablesScreen *screen)
{
    free(screen->rows.items);
    screen->rows = screen->tables.count
                       ? tables_rows(screen->db, selected_table(screen), TABLE_ROWS_MAX)
                       : (TableRows){0};
    screen->row_list = (List){.count = (int)screen->rows.count};
}

static void show_kind(TablesScreen *screen, TableKind kind)
{
    free(screen->tables.items);
    screen->kind = kind;
    screen->tables = tables_list(screen->db, kind);
    screen->table_list = (List){.count = (int)screen->tables.count};
    screen->is_in_rows = !has_table_list(screen);
    read_rows(screen);
}

/* Drawing */

void tables_draw_row(App *app, Rect rect, const TableRow *row, ListItem item)
{
    enum { PODIUM = 3, REMARK_WIDTH = 34, ROOMY_WIDTH = 64 };
    const bool is_mine = row->player == arcade_of(app)->me.player;
    page_text(app, rect_cut_left(&rect, 4), ALIGN_LEFT,
              list_style(item, item.index < PODIUM ? STYLE_STAR : STYLE_DIM), "%2d",
              item.index + 1);
    if (rect.width >= ROOMY_WIDTH) {
        rect.width = ROOMY_WIDTH;
        page_text(app, rect_cut_right(&rect, REMARK_WIDTH), ALIGN_LEFT, list_style(item, STYLE_DIM),
                  "   %s", row->wording.remark);
    }
    page_text(app, rect_cut_right(&rect, canvas_text_width(row->wording.figure) + 1), ALIGN_RIGHT,
              list_style(item, STYLE_STAR), "%s", row->wording.figure);
    page_text(app, rect, ALIGN_LEFT, list_style(item, is_mine ? STYLE_GOOD : STYLE_TEXT), "%s",
              row->name.text);
}

static void draw_listed_row(App *app, const void *rows, ListItem item)
{
    tables_draw_row(app, list_mark(app, item), (const TableRow *)rows + item.index, item);
}

static void draw_title(App *app, const void *tables, ListItem item)
{
    page_text(app, list_mark(app, item), ALIGN_LEFT, list_style(item, STYLE_TEXT), "%s",
              ((const Table *)tables)[item.index].title);
}

/* A narrow window shows only the one that is open, between arrows. */
static void draw_tabs(App *app, const TablesScreen *screen, Rect row)
{
    enum { ALL_WIDTH = 54 };
    const int open = (int)screen->kind;
    if (row.width < ALL_WIDTH) {
        page_text(app, row, ALIGN_CENTRE, STYLE_TITLE, "‹ %s ›", table_kind_names[open]);
        app_hotspot(app, rect_cut_left(&row, row.width / 2),
                    (Intent){ACTION_CURSOR, DIRECTION_LEFT});
        app_hotspot(app, row, (Intent){ACTION_CURSOR, DIRECTION_RIGHT});
        return;
    }
    for (int kind = 0; kind < TABLE_KINDS; kind++) {
        const Rect tab = rect_cut_left(&row, canvas_text_width(table_kind_names[kind]) + 3);
        page_text(app, tab, ALIGN_LEFT, kind == open ? STYLE_TITLE : STYLE_DIM, "%s%s%s",
                  kind == open ? "[" : " ", table_kind_names[kind], kind == open ? "]" : "");
        app_hotspot(app, tab, (Intent){ACTION_TAB, kind});
    }
}

static void draw(App *app, void *self)
{
    enum { LIST_WIDTH = 36, PREVIEW_ROWS = 5, HEADING_ROWS = 3, PAGE_WIDTH = 80, PAGE_ROWS = 25 };
    static const char *const when_empty[TABLE_KINDS] = {
        "No one has a rating yet. A live duel between two players gives each one.",
        "No one has finished a daily here yet.",
        "No one has a score in an endless game yet.",
        "No one is back from an expedition yet.",
        "No one has won a level here yet.",
    };
    TablesScreen *screen = self;
    Rect body = backdrop_page(app, NULL, (Size){PAGE_WIDTH, PAGE_ROWS}, "Score tables", "");
    candy_row_draw(app, &body, CANDY_ROW_AT_REST,
                   HEADING_ROWS + (int)MAX(screen->tables.count, screen->rows.count));
    draw_tabs(app, screen, rect_row(rect_cut_top(&body, 2), 0));
    if (!screen->tables.count) {
        page_say(app, body, when_empty[screen->kind]);
    } else if (screen->is_in_rows) {
        page_text(app, rect_cut_top(&body, 1), ALIGN_LEFT, STYLE_STRONG, "%s",
                  selected_table(screen)->title);
        list_draw(&screen->row_list, app, body, 1, draw_listed_row, screen->rows.items);
    } else {
        const int preview = MAX(body.height - screen->table_list.count - 1, PREVIEW_ROWS);
        list_draw(&screen->table_list, app, page_split(&body, LIST_WIDTH, preview), 1, draw_title,
                  screen->tables.items);
        app_hotspot(app, body, (Intent){.action = ACTION_SELECT});
        for (size_t i = 0; i < screen->rows.count && body.height; i++)
            tables_draw_row(app, rect_cut_top(&body, 1), &screen->rows.items[i],
                            (ListItem){.index = (int)i});
    }
}

/* Choosing */

static void act_on_list(App *app, TablesScreen *screen, Intent intent)
{
    if (!screen->is_in_rows) {
        screen->is_in_rows = list_act(&screen->table_list, intent);
        read_rows(screen);
    } else if (list_act(&screen->row_list, intent)) {
        replays_open_row(app, selected_table(screen),
                         &screen->rows.items[screen->row_list.selected]);
    }
}

static void act(App *app, void *self, Intent intent)
{
    TablesScreen *screen = self;
    const int across =
        intent.action == ACTION_CURSOR ? direction_across((Direction)intent.value) : 0;
    if (across)
        show_kind(screen, (TableKind)(((int)screen->kind + across + TABLE_KINDS) % TABLE_KINDS));
    else if (intent.action == ACTION_TAB)
        show_kind(screen, (TableKind)intent.value);
    else if (list_takes(intent))
        act_on_list(app, screen, intent);
    else if (intent.action == ACTION_BACK && screen->is_in_rows && has_table_list(screen))
        screen->is_in_rows = false;
    else if (intent.action == ACTION_BACK)
        app_pop(app);
}

static const char *verb(const void *self, const Binding *binding)
{
    const TablesScreen *screen = self;
    if (binding->action != ACTION_SELECT)
        return binding->verb;
    return !screen->rows.count ? NULL : screen->is_in_rows ? "replay" : binding->verb;
}

static void close_tables(App *app, void *self)
{
    (void)app;
    TablesScreen *screen = self;
    free(screen->tables.items);
    free(screen->rows.items);
}

void tables_open(App *app, TableKind kind)
{
    static const Binding keys[] = {
        BIND_CURSOR("←↑↓→", "choose"), BIND_PAGES, BIND_SELECT("open"), BIND_BACK("back"), {0}};
    static const ScreenType type = {
        .keys = keys, .draw = draw, .act = act, .verb = verb, .close = close_tables};
    TablesScreen *screen = app_push(app, &type, sizeof *screen);
    screen->db = arcade_of(app)->db;
    show_kind(screen, kind);
}
