/* The pack's difficulty curve, beside the selected level's heat map. */
#include "ui/editor/screens.h"

#include "base/clock.h"
#include "editor/difficulty_curve.h"
#include "ui/list.h"
#include "ui/page.h"
#include "view/heat.h"

enum { HEAT_CELL = 3, HEAT_RULER = 3, HEAT_WIDTH_MIN = 30, GAP = 2 };
enum { CURVE_WIDTH_MIN = 22, CURVE_WIDTH_FINE = 40 };

typedef struct {
    EditorUi *ui;
    DifficultyCurve *curve;
    List list;
} DifficultyScreen;

/* The curve */

static void draw_point(App *app, const void *context, ListItem item)
{
    const DifficultyScreen *screen = context;
    const Comparison *comparison = difficulty_curve_at(screen->curve, (size_t)item.index);
    const int steps = item.rect.width >= CURVE_WIDTH_FINE ? 20 : 10;
    Rect row = list_mark(app, item);
    const Rect flag = rect_cut_right(&row, 2), axis = rect_cut_right(&row, steps + 2);
    const bool is_measured = comparison && comparison->has_played[BOT_RANDOM];
    if (is_measured)
        page_text(app, axis, ALIGN_RIGHT, list_style(item, STYLE_STRONG), "%s",
                  comparison_axis(comparison, steps).text);
    else if (!comparison)
        page_text(app, axis, ALIGN_CENTRE, list_style(item, STYLE_DIM), "…");
    if (is_measured && !comparison_rewards_skill(comparison))
        page_text(app, flag, ALIGN_RIGHT, list_style(item, STYLE_WARNING), "!");

    Level level;
    draft_level(screen->ui->editor->draft, (size_t)item.index, &level, NULL);
    page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_TEXT), "%s",
              phrase_level_name(&level).text);
}

static void draw_curve(App *app, DifficultyScreen *screen, Rect rect)
{
    page_text(app, rect_cut_top(&rect, 1), ALIGN_LEFT, STYLE_DIM, "Games won, 0 to 100%%");
    page_text(app, rect_cut_bottom(&rect, 1), ALIGN_LEFT, STYLE_DIM,
              "* several, ! skill adds little");
    page_text(app, rect_cut_bottom(&rect, 1), ALIGN_LEFT, STYLE_DIM,
              "r random, c casual, g greedy");
    list_draw(&screen->list, app, rect, 1, draw_point, screen);
}

/* The heat map */

static void draw_heat_cell(App *app, Canvas *canvas, Point at, const Losses *losses, Spot spot)
{
    const int percent = MIN(losses_heat_percent(losses, spot), 99); /* so as to leave a gap */
    const Style style = app->skin.depth == COLORS_256
                            ? (Style){HEAT_INK, heat_color(losses, spot), 0}
                            : app_style(app, STYLE_BAD);
    if (percent)
        canvas_print(canvas, at.x, at.y, style, "%*d", HEAT_CELL, percent);
    else
        canvas_print(canvas, at.x, at.y, app_style(app, STYLE_DIM), "%*s", HEAT_CELL, ".");
}

static void draw_heat(App *app, const Level *level, const Losses *losses, Rect rect)
{
    const HeatArea area = heat_area(level);
    const Style ruler = app_style(app, STYLE_DIM);
    Canvas canvas = canvas_clipped(&app->canvas, rect);
    for (int col = 0; col < area.cols; col++)
        canvas_print(&canvas, rect.x + HEAT_RULER + HEAT_CELL * col, rect.y, ruler, "%*c",
                     HEAT_CELL, 'a' + col);
    for (int row = 0; row < area.rows; row++)
        canvas_print(&canvas, rect.x, rect.y + 1 + row, ruler, "%2d", row + 1);
    FOR_EACH_SPOT (spot, area.cells) {
        const Point at = {rect.x + HEAT_RULER + HEAT_CELL * spot_col(spot),
                          rect.y + 1 + spot_row(spot)};
        draw_heat_cell(app, &canvas, at, losses, spot);
    }
}

static void draw_missed_goals(App *app, const Level *level, const Losses *losses, Rect rect)
{
    rect_cut_top(&rect, 1);
    for (int task = 0; task < TASK_COUNT && rect.height > 0; task++)
        if (losses->missed[task])
            page_text(app, rect_cut_top(&rect, 1), ALIGN_LEFT, STYLE_TEXT,
                      "%.0f%% of losses miss %s", 100 * losses_share(losses, losses->missed[task]),
                      task_name(level, task));
}

static void draw_level(App *app, const EditorUi *ui, Rect rect)
{
    const Level *level = &ui->meter.level;
    const Losses *losses = &ui->meter.result.losses;
    if (ui->metered != ui->editor->revision || !losses->count) {
        feedback_draw(app, ui, rect);
        return;
    }
    feedback_draw(app, ui, rect_cut_top(&rect, 1));
    if (losses->heat[losses_hottest(losses)]) {
        page_text(app, rect_cut_top(&rect, 1), ALIGN_LEFT, STYLE_DIM, "Work left, in %% of losses");
        draw_heat(app, level, losses, rect_cut_top(&rect, 1 + heat_area(level).rows));
    }
    draw_missed_goals(app, level, losses, rect);
}

/* The screen */

static void draw(App *app, void *self)
{
    DifficultyScreen *screen = self;
    const Editor *editor = screen->ui->editor;
    Phrase title = {0};
    phrase_add(&title, "Difficulty");
    phrase_add(&title, "%s bot", bot_spec_name(level_bot(&editor->level)).text);
    Rect body = page_begin(app, title.text, feedback_level_note(screen->ui).text);
    if (*screen->ui->message.text)
        feedback_draw_message(app, screen->ui, rect_cut_bottom(&body, 1));
    screen->list.selected = (int)editor->selected;
    const int heat_width =
        MAX(HEAT_RULER + HEAT_CELL * heat_area(&editor->level).cols, HEAT_WIDTH_MIN);
    if (body.width >= CURVE_WIDTH_MIN + GAP + heat_width) {
        draw_curve(app, screen, rect_cut_left(&body, body.width - GAP - heat_width));
        rect_cut_left(&body, GAP);
    }
    draw_level(app, screen->ui, body);
}

/* The search bot is left to the properties, as its every move keeps a key waiting. */
static void next_bot(EditorUi *ui)
{
    const BotKind now = level_bot(&ui->editor->level).kind;
    const BotKind next = now == BOT_GREEDY   ? BOT_CASUAL
                         : now == BOT_CASUAL ? BOT_RANDOM
                                             : BOT_GREEDY;
    Errors errors = {0};
    if (!editor_set_key(ui->editor, "winRateBot", bot_names[next], &errors))
        editor_ui_say(ui, STYLE_BAD, "%s", errors.items[0]);
    errors_free(&errors);
}

static void act(App *app, void *self, Intent intent)
{
    DifficultyScreen *screen = self;
    EditorUi *ui = screen->ui;
    if (editor_ui_act(app, ui, intent))
        return;
    if (intent.action == ACTION_BACK) {
        app_pop(app);
    } else if (intent.action == ACTION_NEXT_BOT) {
        next_bot(ui);
    } else if (list_takes(intent)) {
        list_act(&screen->list, intent);
        if ((size_t)screen->list.selected != ui->editor->selected)
            editor_select(ui->editor, (size_t)screen->list.selected);
    }
}

/* The selected level comes first, and then those in view. */
static bool work(App *app, void *self)
{
    DifficultyScreen *screen = self;
    if (editor_ui_work(app, self))
        return true;
    const size_t first = (size_t)screen->list.first, count = (size_t)screen->list.visible;
    const int64_t end = clock_microseconds() + SLICE_MICROSECONDS;
    if (!difficulty_curve_step(screen->curve, first, count))
        return false;
    while (clock_microseconds() < end && difficulty_curve_step(screen->curve, first, count))
        continue;
    return true;
}

static void close_screen(App *app, void *self)
{
    (void)app;
    difficulty_curve_free(((DifficultyScreen *)self)->curve);
}

void difficulty_screen_open(App *app, EditorUi *ui)
{
    static const ScreenType type = {
        .keys = difficulty_keys, .draw = draw, .act = act, .work = work, .close = close_screen};
    DifficultyScreen *screen = app_push(app, &type, sizeof *screen);
    screen->ui = ui;
    screen->curve = difficulty_curve_new(ui->editor->draft);
    screen->list =
        (List){(int)draft_count(ui->editor->draft), .selected = (int)ui->editor->selected};
}
