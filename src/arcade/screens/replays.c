#include "arcade/screens/replays.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/screens/candy_row.h"
#include "arcade/screens/commentary.h"
#include "arcade/state.h"
#include "base/memory.h"
#include "play/daily.h"
#include "ui/backdrop.h"
#include "ui/list.h"
#include "ui/page.h"
#include "ui/screens.h"
#include "view/widgets.h"

typedef struct {
    Record *record;
} Played;

typedef struct {
    Played *items;
    size_t count, capacity;
    Nickname name;
    bool are_of_expedition;
    List list;
} Boards;

bool replays_would_spoil(App *app, const Record *record)
{
    return record->par && daily_is_rehearsed_by(app->progress, app_find_pack(app, DAILY_PACK_ID),
                                                &record->level, record->attempt.seed, &(Day){0});
}

void replays_dress(App *app, Watch *watch)
{
    const char *id = watch->replay->record->pack_id;
    const Pack *pack = app_find_pack(app, id);
    Pack unlisted = {0};
    if (!pack && strcmp(id, EXPEDITION_PACK_ID) == 0) {
        unlisted = installed_packs_load_expedition();
        pack = &unlisted;
    }
    watch->world = pack_world(pack);
    watch->has_no_stars = pack && pack->expedition;
    pack_free(&unlisted);
}

static Watch *open_watch(App *app, const Record *record, const char *heading)
{
    watch_open(app, replay_of_record(record), heading);
    Watch *watch = app_top(app)->self;
    replays_dress(app, watch);
    return watch;
}

void replays_open_duel(App *app, const LiveDuel *duel)
{
    open_watch(app, duel->record, "Replay")->seats = commentary_seats(duel, 0);
}

/* The table knows an expedition's board though the host has removed its pack. */
static void open_board(App *app, const Boards *boards, size_t index)
{
    const Record *record = boards->items[index].record;
    if (replays_would_spoil(app, record))
        arcade_toast(app, REPLAYS_SPOILER);
    else
        open_watch(app, record, boards->name.text)->has_no_stars = boards->are_of_expedition;
}

/* Choosing one of several boards */

static void draw_board(App *app, const void *boards, ListItem item)
{
    const Record *record = ((const Played *)boards)[item.index].record;
    Rect row = list_mark(app, item);
    page_text(app, rect_cut_right(&row, 10), ALIGN_RIGHT, list_style(item, STYLE_STAR), "%s",
              widget_numeral(record->attempt.game.score).text);
    page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_TEXT), "%2d  %s", item.index + 1,
              phrase_level_name(&record->level).text);
}

static void draw(App *app, void *self)
{
    enum { WIDTH = 50 };
    Boards *boards = self;
    Rect body = backdrop_page(app, NULL, (Size){WIDTH, boards->list.count + 1}, "Replay",
                              boards->name.text);
    candy_row_draw(app, &body, CANDY_ROW_AT_REST, boards->list.count);
    body.width = MIN(body.width, WIDTH);
    list_draw(&boards->list, app, body, 1, draw_board, boards->items);
}

static void act(App *app, void *self, Intent intent)
{
    Boards *boards = self;
    if (list_act(&boards->list, intent))
        open_board(app, boards, (size_t)boards->list.selected);
    else if (intent.action == ACTION_BACK)
        app_pop(app);
}

static void close_boards(App *app, void *self)
{
    (void)app;
    Boards *boards = self;
    for (size_t i = 0; i < boards->count; i++)
        record_free(boards->items[i].record);
    free(boards->items);
}

static Boards read_boards(Database *db, const Table *table, const TableRow *row)
{
    Boards boards = {.name = row->name, .are_of_expedition = table->kind == TABLE_EXPEDITIONS};
    char *replay = tables_replay(db, table, row->player);
    for (char *rest = replay, *text; (text = strsep(&rest, REPLAY_BREAK));) {
        Record *record = record_parse(text);
        if (record)
            *LIST_APPEND(&boards) = (Played){record};
    }
    free(replay);
    boards.list.count = (int)boards.count;
    return boards;
}

void replays_open_row(App *app, const Table *table, const TableRow *row)
{
    static const Binding keys[] = {
        BIND_CURSOR("↑↓", "choose"), BIND_PAGES, BIND_SELECT("watch"), BIND_BACK("back"), {0}};
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act, .close = close_boards};
    Database *db = arcade_of(app)->db;
    LiveDuel duel;
    if (table->kind == TABLE_RATINGS &&
        live_duel_load(db, tables_last_duel(db, row->player), &duel)) {
        replays_open_duel(app, &duel);
        record_free(duel.record);
        return;
    }
    Boards boards = read_boards(db, table, row);
    if (boards.count > 1) {
        *(Boards *)app_push(app, &type, sizeof boards) = boards;
        return;
    }
    if (boards.count)
        open_board(app, &boards, 0);
    else
        arcade_toast(app, "That game has just left the table.");
    close_boards(app, &boards);
}
