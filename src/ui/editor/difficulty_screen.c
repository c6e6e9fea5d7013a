/* The pack's difficulty curve, beside the selected level's heat map. */
#include "ui/editor/screens.h"

#include "base/clock.h"
#include "editor/difficulty_curve.h"
#include "ui/list.h"
#include "ui/page.h"
#include "view/heat.h"

enum { GAP = 2, HEAT_RULER = 3, HEAT_CELL_MIN = 3, HEAT_WIDTH_MIN = 30 };
enum { CURVE_WIDTH_MIN = 22, CURVE_WIDTH_MAX = 52, LEGEND_ROWS = 2 };
enum { NAME_WIDTH_MIN = 16, FLAG_WIDTH = 2, SCROLLBAR_WIDTH = 2 };

typedef struct {
    EditorUi *ui;
    DifficultyCurve *curve;
    List list;
} DifficultyScreen;

/* The curve */

/* Cuts the axis, and a place for a flag after it, off the right of a row. */
static Rect cut_axis(Rect *row)
{
    const int steps = CLAMP((row->width - NAME_WIDTH_MIN) / 5 * 5, 10, AXIS_STEPS_MAX);
    rect_cut_right(row, FLAG_WIDTH);
    const Rect axis = rect_cut_right(row, steps + 1);
    rect_cut_right(row, 1);
    return axis;
}

static void draw_marks(App *app, ListItem item, const Comparison *comparison, Rect axis)
{
    const Axis marks = comparison_axis(comparison, axis.width - 1);
    for (const char *mark = marks.text; *mark; mark++)
        page_text(app, rect_cut_left(&axis, 1), ALIGN_LEFT,
                  list_style(item, *mark == '.' ? STYLE_DIM : STYLE_STAR), "%c", *mark);
    if (!comparison_rewards_skill(comparison))
        page_text(app, (Rect){axis.x, axis.y, FLAG_WIDTH, 1}, ALIGN_RIGHT,
                  list_style(item, STYLE_WARNING), "!");
}

static void draw_point(App *app, const void *context, ListItem item)
{
    const DifficultyScreen *screen = context;
    const Comparison *comparison = difficulty_curve_at(screen->curve, (size_t)item.index);
    Level level;
    const bool is_sound = draft_level(screen->ui->editor->draft, (size_t)item.index, &level, NULL);
    Rect row = list_mark(app, item), whole = item.rect;
    const Rect axis = cut_axis(&whole);
    row.width = whole.x + whole.width - row.x;
    page_text(app, row, ALIGN_LEFT, list_style(item, STYLE_TEXT), "%s",
              phrase_level_name(&level).text);
    if (comparison && comparison->has_played[BOT_RANDOM])
        draw_marks(app, item, comparison, axis);
    else if (!is_sound)
        page_text(app, axis, ALIGN_LEFT, list_style(item, STYLE_BAD), "faulty");
    else
        page_text(app, axis, ALIGN_LEFT, list_style(item, STYLE_DIM), comparison ? "no goal" : "…");
}

static void draw_curve(App *app, DifficultyScreen *screen, Rect rect)
{
    Rect heading = rect_cut_top(&rect, 1);
    const Rect rows = rect_cut_top(&rect, MIN(screen->list.count, rect.height - LEGEND_ROWS));
    list_draw(&screen->list, app, rows, 1, draw_point, screen);
    heading.width -= rows.height < screen->list.count ? SCROLLBAR_WIDTH : 0;
    const Rect axis = cut_axis(&heading);
    page_text(app, heading, ALIGN_LEFT, STYLE_DIM, "Games won");
    page_text(app, axis, ALIGN_LEFT, STYLE_DIM, "0%%");
    page_text(app, axis, ALIGN_RIGHT, STYLE_DIM, "100%%");
    rect_cut_top(&rect, rect.height > LEGEND_ROWS);
    page_text(app, rect_cut_top(&rect, 1), ALIGN_LEFT, STYLE_DIM, "r random, c casual, g greedy");
    page_text(app, rect, ALIGN_LEFT, STYLE_DIM, "* several, ! skill adds little");
}

/* The heat map */

/* The largest that fits, with a ruler above and at the left. */
static Size heat_cell_within(HeatArea area, Rect room)
{
    static const Size sizes[] = {{7, 3}, {5, 2}, {HEAT_CELL_MIN, 1}};
    const Size *size = sizes;
    while (size + 1 < sizes + COUNT_OF(sizes) &&
           !size_fits((Size){HEAT_RULER + size->width * area.cols, 1 + size->height * area.rows},
                      (Size){room.width, room.height}))
        size++;
    return *size;
}

/* Where two digits start, so as to be in the middle of a cell. */
static Point label_in(Rect cell)
{
    return (Point){cell.x + (cell.width - 1) / 2, cell.y + (cell.height - 1) / 2};
}

static void draw_heat_cell(App *app, Rect cell, const Losses *losses, Spot spot)
{
    Canvas *canvas = &app->canvas;
    const int percent = MIN(losses_heat_percent(losses, spot), 99); /* so as to leave a gap */
    const Point at = label_in(cell);
    const Style style = app->skin.depth == COLORS_256
                            ? (Style){HEAT_INK, heat_color(losses, spot), 0}
                            : app_style(app, STYLE_STRONG);
    if (percent) {
        canvas_fill(canvas, cell, L' ', style);
        canvas_print(canvas, at.x, at.y, style, "%2d", percent);
    } else {
        canvas_put(canvas, at.x + 1, at.y, L'.', app_style(app, STYLE_DIM));
    }
}

/* The first of `count` rows or columns to show, so that `wanted` is among the `shown`. */
static int first_shown(int count, int shown, int wanted)
{
    return CLAMP(wanted - shown / 2, 0, MAX(count - shown, 0));
}

/* Draws at the top of `rect` and takes those rows off it, leaving `spare` more if it can. Of a map
 * that is too large, it draws the part around the hottest cell. */
static void draw_heat(App *app, const Level *level, const Losses *losses, Rect *rect, int spare)
{
    const HeatArea area = heat_area(level);
    const Size size = heat_cell_within(area, (Rect){0, 0, rect->width, rect->height - spare});
    Rect map = rect_cut_top(rect, 1 + size.height * area.rows);
    const Rect letters = rect_cut_top(&map, 1), numbers = rect_cut_left(&map, HEAT_RULER);
    const int rows = MIN(area.rows, map.height / size.height);
    const int cols = MIN(area.cols, map.width / size.width);
    const int top = first_shown(area.rows, rows, spot_row(losses_hottest(losses)));
    const int left = first_shown(area.cols, cols, spot_col(losses_hottest(losses)));
    const Style ruler = app_style(app, STYLE_DIM);
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) {
            const Rect cell = {map.x + size.width * col, map.y + size.height * row, size.width,
                               size.height};
            const Point label = label_in(cell);
            const Spot spot = spot_at(top + row, left + col);
            if (row == 0)
                canvas_put(&app->canvas, label.x + 1, letters.y, (wchar_t)('a' + left + col),
                           ruler);
            if (col == 0)
                canvas_print(&app->canvas, numbers.x, label.y, ruler, "%2d", top + row + 1);
            if (cells_has(area.cells, spot))
                draw_heat_cell(app, cell, losses, spot);
        }
}

static void draw_missed_goals(App *app, const Level *level, const Losses *losses, Rect rect)
{
    rect_cut_top(&rect, 1);
    for (int task = 0; task < TASK_COUNT && rect.height > 0; task++)
        if (losses->missed[task])
            page_text(app, rect_cut_top(&rect, 1), ALIGN_LEFT, STYLE_TEXT, "%s of losses miss %s",
                      feedback_share(losses_share(losses, losses->missed[task])).text,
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
        draw_heat(app, level, losses, &rect, 2 + level->goal_count);
    }
    draw_missed_goals(app, level, losses, rect);
}

/* The screen */

/* Starts the curve afresh, as any of the levels may have changed, come or gone. */
static void renew_curve(DifficultyScreen *screen)
{
    const Draft *draft = screen->ui->editor->draft;
    if (screen->curve)
        difficulty_curve_free(screen->curve);
    screen->curve = difficulty_curve_new(draft);
    screen->list.count = (int)draft_count(draft);
}

static void draw(App *app, void *self)
{
    DifficultyScreen *screen = self;
    const Editor *editor = screen->ui->editor;
    Phrase bot = {0};
    phrase_add(&bot, "%s bot", bot_spec_name(level_bot(&editor->level)).text);
    Rect body = editor_ui_page(app, feedback_level_note(screen->ui).text, bot.text);
    if (*screen->ui->message.text)
        feedback_draw_message(app, screen->ui, rect_cut_bottom(&body, 1));
    screen->list.selected = (int)editor->selected;
    const int heat_width =
        MAX(HEAT_RULER + HEAT_CELL_MIN * heat_area(&editor->level).cols, HEAT_WIDTH_MIN);
    if (body.width >= CURVE_WIDTH_MIN + GAP + heat_width) {
        const int width = MIN(body.width - GAP - heat_width, CURVE_WIDTH_MAX);
        draw_curve(app, screen, rect_cut_left(&body, width));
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
    editor_set_key(ui->editor, "winRateBot", bot_names[next], &errors);
    editor_ui_say_errors(ui, &errors);
}

static void act(App *app, void *self, Intent intent)
{
    DifficultyScreen *screen = self;
    EditorUi *ui = screen->ui;
    if (editor_ui_act(app, ui, intent)) {
        if (intent.action == ACTION_UNDO || intent.action == ACTION_REDO ||
            intent.action == ACTION_MEND)
            renew_curve(screen);
    } else if (intent.action == ACTION_BACK) {
        app_pop(app);
    } else if (intent.action == ACTION_NEXT_BOT) {
        next_bot(ui);
    } else if (list_takes(intent)) {
        screen->list.selected = (int)ui->editor->selected;
        list_act(&screen->list, intent);
        if ((size_t)screen->list.selected != ui->editor->selected)
            editor_select(ui->editor, (size_t)screen->list.selected);
    }
}

/* The selected level comes first, and then those in view. */
static bool work(App *app, void *self)
{
    DifficultyScreen *screen = self;
    const bool was_tuning = screen->ui->tuner;
    if (editor_ui_work(app, self)) {
        if (was_tuning && !screen->ui->tuner)
            renew_curve(screen);
        return true;
    }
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
    static const ScreenType type = {.keys = difficulty_keys,
                                    .draw = draw,
                                    .act = act,
                                    .work = work,
                                    .verb = editor_ui_verb,
                                    .close = close_screen};
    DifficultyScreen *screen = app_push(app, &type, sizeof *screen);
    screen->ui = ui;
    screen->list.selected = (int)ui->editor->selected;
    renew_curve(screen);
}
