/* The settings, with a preview. Each change is saved at once. */
#include "ui/app.h"

#include <stdlib.h>
#include <string.h>

#include "format/theme_search.h"
#include "ui/backdrop.h"
#include "ui/falling.h"
#include "ui/list.h"
#include "ui/page.h"
#include "ui/screens.h"
#include "view/grid.h"

enum { ACTION_PREVIOUS = ACTION_OWN, ACTION_NEXT }; /* each with the SettingId as its value */
enum { PAGE_WIDTH = 92, LIST_WIDTH = 32, VALUE_WIDTH = 12, DETAIL_ROWS = 7 };
enum { ROW_KEYS = SETTING_COUNT, ROW_COUNT }; /* the list's other rows are the settings */

typedef struct {
    List list;
    Settings at_first; /* for a theme of the player's own, which stays among the choices */
    int64_t changed;
    bool is_unsaved[SETTING_COUNT];
} SettingsScreen;

/* Changing */

static void step_theme(App *app, const SettingsScreen *screen, int step)
{
    char *name = theme_beside(app->settings.theme, step, screen->at_first.theme);
    settings_set(&app->settings, SETTING_THEME, name);
    free(name);
    theme_load(&app->skin.theme, app->settings.theme, app->notices);
}

static void change(App *app, SettingsScreen *screen, int id, int step)
{
    screen->list.selected = id;
    if (id == ROW_KEYS) {
        if (step > 0)
            keys_screen_open(app);
        return;
    }
    if (id == SETTING_THEME)
        step_theme(app, screen, step);
    else
        settings_step(&app->settings, (SettingId)id, step);
    app_apply_settings(app);
    screen->is_unsaved[id] = true;
    if (id == SETTING_SPEED)
        screen->changed = app->now;
    if (id == SETTING_BELL && app->settings.bell)
        term_ring(app->term);
}

static void act(App *app, void *self, Intent intent)
{
    SettingsScreen *screen = self;
    const bool is_cursor = intent.action == ACTION_CURSOR;
    if (intent.action == ACTION_BACK)
        app_pop(app);
    else if (intent.action == ACTION_PREVIOUS || intent.action == ACTION_NEXT)
        change(app, screen, intent.value, intent.action == ACTION_NEXT ? 1 : -1);
    else if (is_cursor && intent.value == DIRECTION_LEFT)
        change(app, screen, screen->list.selected, -1);
    else if (list_act(&screen->list, intent) || (is_cursor && intent.value == DIRECTION_RIGHT))
        change(app, screen, screen->list.selected, 1);
}

static bool save(App *app, void *self)
{
    SettingsScreen *screen = self;
    for (int id = 0; id < SETTING_COUNT; id++) {
        if (screen->is_unsaved[id])
            app_save_setting(app, (SettingId)id);
        screen->is_unsaved[id] = false;
    }
    return false;
}

/* Drawing */

static void draw_setting(App *app, ListItem item)
{
    const char *value = settings_get(&app->settings, (SettingId)item.index),
               *slash = strrchr(value, '/');
    Rect row = list_mark(app, item);
    const Rect next = rect_cut_right(&row, 2), middle = rect_cut_right(&row, VALUE_WIDTH);
    const Rect previous = rect_cut_right(&row, 2);
    const StyleName arrow = list_style(item, STYLE_DIM);
    page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_TEXT), "%s",
              setting_table[item.index].label);
    page_text(app, previous, ALIGN_LEFT, arrow, "‹");
    page_text(app, middle, ALIGN_CENTRE, list_style(item, STYLE_STRONG), "%s",
              slash ? slash + 1 : value);
    page_text(app, next, ALIGN_RIGHT, arrow, "›");
    app_hotspot(app, previous, (Intent){ACTION_PREVIOUS, item.index});
    app_hotspot(app, (Rect){middle.x, middle.y, middle.width + next.width, 1},
                (Intent){ACTION_NEXT, item.index});
}

static void draw_row(App *app, const void *unused, ListItem item)
{
    (void)unused;
    if (item.index != ROW_KEYS) {
        draw_setting(app, item);
        return;
    }
    const Rect row = list_mark(app, item);
    page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_TEXT), "Keys");
    page_text(app, row, ALIGN_RIGHT, list_style(item, STYLE_DIM), "›");
    app_hotspot(app, row, (Intent){ACTION_NEXT, ROW_KEYS});
}

#define CANDY(hue_) .piece = PIECE_CANDY, .hue = HUE_##hue_

static Board sample_board(void)
{
    const Cell cells[3][4] = {
        {{CANDY(RED)}, {CANDY(GREEN)}, {CANDY(BLUE)}, {CANDY(YELLOW), .special = SPECIAL_ROW}},
        {{CANDY(PURPLE)},
         {CANDY(ORANGE)},
         {CANDY(RED), .special = SPECIAL_WRAPPED},
         {.piece = PIECE_RAINBOW}},
        {cell_with(NULL, (Cell){CANDY(YELLOW)}, element_named(NULL, "jelly"), 1),
         cell_with(NULL, (Cell){CANDY(BLUE)}, element_named(NULL, "jelly"), 1),
         cell_with(NULL, (Cell){CANDY(GREEN)}, element_named(NULL, "ice"), 1),
         cell_with(NULL, CELL_EMPTY, element_named(NULL, "frosting"), 2)},
    };
    Board board = board_undealt(COUNT_OF(cells), COUNT_OF(*cells));
    for (int row = 0; row < board.rows; row++)
        for (int col = 0; col < board.cols; col++)
            board_set(&board, spot_at(row, col), cells[row][col]);
    return board;
}

/* The pieces drop in again at each new speed. */
static void draw_sample(App *app, const SettingsScreen *screen, Rect rect)
{
    const Board board = sample_board();
    const Grid grid = grid_fit(&board, &app->skin, rect);
    const Highlights highlights = {.cursor = cells_of(spot_at(1, 1))};
    Canvas inside = canvas_clipped(&app->canvas, grid.rect);
    if (falling_next_frame(app, screen->changed) == FRAME_NEVER) {
        grid_draw(grid, grid_brush(grid, &inside, &app->skin, NULL), &board, &highlights);
        return;
    }
    grid_draw_floors(grid, grid_brush(grid, &inside, &app->skin, NULL), &board, &(Highlights){0});
    const FallingPieces falling = {brush_of(&inside, &app->skin, grid.tiles, NULL),
                                   app->now - screen->changed};
    FOR_EACH_SPOT (spot, board.open)
        falling_draw_piece(falling, grid_pixel(grid, spot),
                           3 * (board.rows - 1 - spot_row(spot)) + spot_col(spot),
                           board_get(&board, spot));
}

static void draw(App *app, void *self)
{
    enum { LIST_ROWS_LEAST = 8 };
    SettingsScreen *screen = self;
    Rect body = backdrop_page(app, NULL, (Size){PAGE_WIDTH, 2 * ROW_COUNT + 1}, "Settings", "");
    Rect left = page_split(&body, LIST_WIDTH, CLAMP(body.height - LIST_ROWS_LEAST, 0, DETAIL_ROWS));
    const int item_rows = left.height > 2 * ROW_COUNT ? 2 : 1, selected = screen->list.selected;
    const Rect rows = rect_cut_top(&left, MIN(item_rows * ROW_COUNT, left.height - 1));
    list_draw(&screen->list, app, rows, item_rows, draw_row, NULL);
    rect_cut_top(&left, item_rows == 1 && left.height > 1);
    page_text(app, left, ALIGN_CENTRE, STYLE_DIM, "%s",
              selected == ROW_KEYS ? "choose your own" : setting_table[selected].help);
    body.height = MIN(body.height, 2 * SETTING_COUNT);
    draw_sample(app, screen, body);
}

static int64_t advance(App *app, void *self)
{
    return falling_next_frame(app, ((const SettingsScreen *)self)->changed);
}

void settings_screen_open(App *app)
{
    static const Binding keys[] = {
        BIND_CURSOR("←↑↓→", "choose, change"),
        BIND_PAGES,
        {ACTION_SELECT, .keys = {SELECT_KEYS}},
        BIND_BACK("back"),
        {0},
    };
    static const ScreenType type = {
        .keys = keys, .draw = draw, .act = act, .advance = advance, .work = save};
    SettingsScreen *screen = app_push(app, &type, sizeof *screen);
    screen->list.count = ROW_COUNT;
    screen->at_first = app->settings;
}
