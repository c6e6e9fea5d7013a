#include "ui/help.h"

#include <stdlib.h>

#include "modes/modes.h"
#include "ui/backdrop.h"
#include "ui/list.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "view/tile.h"

enum { TWO_COLUMN_WIDTH = 70, GUTTER = 3, PAGE_WIDTH = 100, SCROLLBAR_ROOM = 2 };

typedef struct {
    const Binding *keys;
    const Stage *stage;
    const char *title;
    const HelpTopic *topics;
    int top;             /* how far it is scrolled */
    int visible, length; /* in rows, as last drawn */
} Help;

/* A column of text that is written from the top down, and drawn where it is in view. */
typedef struct {
    App *app;
    Canvas *canvas;
    int x, y, width;
} Column;

static void write_text(Column *column, int indent, StyleName style, const char *text)
{
    char *filled = keymap_fill_in(&column->app->skin.keys, text);
    const int width = column->width - indent;
    const Rect rect = {column->x + indent, column->y, width,
                       page_measure(column->app, width, filled)};
    column->y +=
        canvas_paragraph(column->canvas, rect, ALIGN_LEFT, app_style(column->app, style), filled);
    free(filled);
}

static void write_key(Column *column, const char *names, const char *help)
{
    enum { NAMES_ROWS_MAX = 2, NARROW_NAMES = 12, WIDE_NAMES = 18 };
    const int names_width = column->width >= TWO_COLUMN_WIDTH ? WIDE_NAMES : NARROW_NAMES;
    Column left = *column;
    const bool needs_own_row = page_measure(column->app, names_width, names) > NAMES_ROWS_MAX;
    left.width = needs_own_row ? column->width : names_width;
    write_text(&left, 0, STYLE_KEY, names);
    column->y = needs_own_row ? left.y : column->y;
    write_text(column, names_width + 1, STYLE_TEXT, help);
    column->y = MAX(column->y, left.y);
}

/* One with no words at all, such as a key that is there to be refused, is left out. */
static void write_keys(Column *column, const Binding *keys)
{
    write_text(column, 0, STYLE_TITLE, "KEYS");
    for (const Binding *binding = keys; binding->action; binding++) {
        const KeyNames names = keys_names(&column->app->skin.keys, keys, binding);
        const char *help = binding->help ? binding->help : binding->verb;
        if (help)
            write_key(column, *names.text ? names.text : "(no key)", help);
    }
    write_key(column, "Ctrl-L", "redraw the screen");
    write_key(column, "mouse", "click or drag, on the board and on the words at the foot");
}

static void write_glossary(Column *column, const Stage *stage)
{
    const Glossary glossary = stage_glossary(stage);
    Brush brush = scene_brush(stage_scene(stage), column->canvas);
    brush.tiles = MIN(brush.tiles, TILES_MEDIUM);
    const Size tile = tile_size(brush.tiles);
    if (glossary.count)
        write_text(column, 0, STYLE_TITLE, "ON THIS BOARD");
    for (const GlossaryEntry *entry = glossary.entries; entry < glossary.entries + glossary.count;
         entry++) {
        const int top = column->y;
        if (entry->draw)
            entry->draw(brush, (Point){column->x, top});
        else
            tile_draw_sample(brush, (Point){column->x, top}, entry->sample);
        write_text(column, tile.width + 2, STYLE_STRONG, entry->name);
        write_text(column, tile.width + 2, STYLE_TEXT, entry->help);
        column->y = MAX(column->y, top + tile.height);
    }
}

static void write_this_game(Column *column, const Stage *stage)
{
    const Level *level = stage_scene(stage)->game.level;
    Phrase terms = phrase_limits(level);
    const Phrase goals = phrase_goals(level, &column->app->skin);
    if (*goals.text)
        phrase_add(&terms, "goal: %s", goals.text);
    write_text(column, 0, STYLE_STRONG, terms.text);
    write_text(column, 0, STYLE_TEXT, stage_mode_view(stage)->rule);
    write_text(column, 0, STYLE_STAR, level->tip);
    column->y++;
}

static void write_all_games(Column *column)
{
    write_text(column, 0, STYLE_TITLE, "THE GAMES");
    for (ModeId id = MODE_SWAP; (int)id < MODE_COUNT; id++) {
        write_text(column, 0, STYLE_STRONG, mode_names[id]);
        write_text(column, 0, STYLE_TEXT, mode_view_get(id)->rule);
        column->y++;
    }
}

static void write_topics(Column *column, const HelpTopic *topics)
{
    for (const HelpTopic *topic = topics; topic->heading; topic++) {
        write_text(column, 0, STYLE_STRONG, topic->heading);
        write_text(column, 0, STYLE_TEXT, topic->text);
        column->y++;
    }
}

/* The keys need more words than half a page has room for. They come first, unless they would only
 * repeat the foot. */
static int write_keys_and_topics(const Help *help, Column page)
{
    int described = 0;
    for (const Binding *binding = help->keys; binding->action; binding++)
        described += binding->help != NULL;
    const bool keys_lead = described > 1;
    if (!keys_lead)
        write_topics(&page, help->topics);
    write_keys(&page, help->keys);
    page.y += keys_lead;
    if (keys_lead)
        write_topics(&page, help->topics);
    return page.y;
}

/* Returns the row after the last. */
static int write_all(const Help *help, Column page)
{
    if (help->topics)
        return write_keys_and_topics(help, page);
    if (help->stage)
        write_this_game(&page, help->stage);
    const bool has_two = page.width >= TWO_COLUMN_WIDTH;
    Column first = page;
    first.width = has_two ? (page.width - GUTTER) / 2 : page.width;
    Column second = first;
    if (help->stage)
        write_glossary(&first, help->stage);
    else
        write_all_games(&first);

    if (has_two)
        second.x += first.width + GUTTER;
    else
        second.y = first.y + 1;
    write_keys(&second, help->keys);
    return MAX(first.y, second.y);
}

static int length_at(App *app, const Help *help, int width)
{
    Canvas nowhere = canvas_clipped(&app->canvas, (Rect){0});
    return write_all(help, (Column){app, &nowhere, .width = width});
}

static void draw(App *app, void *self)
{
    Help *help = self;
    const Size size = {PAGE_WIDTH, length_at(app, help, PAGE_WIDTH - SCROLLBAR_ROOM)};
    Rect body = backdrop_page(app, NULL, size, help->title, "");
    const Rect scrollbar = rect_cut_right(&body, 1);
    rect_cut_right(&body, SCROLLBAR_ROOM - 1);
    help->length = length_at(app, help, body.width);
    help->visible = body.height;
    help->top = CLAMP(help->top, 0, MAX(help->length - help->visible, 0));

    Canvas inside = canvas_clipped(&app->canvas, body);
    write_all(help, (Column){app, &inside, body.x, body.y - help->top, body.width});
    list_draw_scrollbar(app, scrollbar, help->top, help->visible, help->length);
}

/* The top row moves as the selection of a list would. */
static void act(App *app, void *self, Intent intent)
{
    Help *help = self;
    List tops = {MAX(help->length - help->visible, 0) + 1, help->top, .visible = help->visible - 1};
    list_act(&tops, intent);
    help->top = tops.selected;
    if (intent.action == ACTION_BACK)
        app_pop(app);
}

static const char *verb(const void *self, const Binding *binding)
{
    const Help *help = self;
    return binding->action == ACTION_CURSOR && help->length <= help->visible ? NULL : binding->verb;
}

static void open_help(App *app, Help help)
{
    static const Binding own_keys[] = {
        BIND_CURSOR("↑↓", "scroll"),
        BIND_PAGES,
        {ACTION_BACK, {BACK_KEYS, KEYS_FOR(HELP), SELECT_KEYS}, .verb = "back"},
        {0},
    };
    static const ScreenType type = {.keys = own_keys, .draw = draw, .act = act, .verb = verb};
    *(Help *)app_push(app, &type, sizeof(Help)) = help;
}

void help_open(App *app, const Binding *keys, const Stage *stage)
{
    open_help(app, (Help){keys, stage, .title = "How to play"});
}

void help_open_topics(App *app, const char *title, const HelpTopic *topics, const Binding *keys)
{
    open_help(app, (Help){keys, .title = title, .topics = topics});
}
