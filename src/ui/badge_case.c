/* The badges, earned and not, and how far the player is from each. */
#include "ui/backdrop.h"
#include "ui/badge_art.h"
#include "ui/list.h"
#include "ui/page.h"
#include "ui/phrases.h"
#include "ui/screens.h"
#include "view/widgets.h"

enum { ACTION_POINT = ACTION_OWN }; /* its value is a place in `badges` */
enum { PITCH = BADGE_SIDE + 1, COLUMNS_MAX = 8, DETAIL_ROWS = 2 };

/* Where there is room, each has its name beneath it. */
enum { NAMED_PITCH = 16, NAMED_COLUMNS = 6, NAMED_ROWS = BADGE_ROWS + 2 };
enum { NAMED_SHELVES = (BADGE_COUNT - 1) / NAMED_COLUMNS + 1 };
#define NAMED_PAGE                                                                                 \
    ((Size){NAMED_COLUMNS * NAMED_PITCH, NAMED_SHELVES * NAMED_ROWS + 1 + DETAIL_ROWS})

typedef struct {
    Stats stats;
    int selected;
    List rows;
    int columns; /* as last drawn */
} BadgeCase;

static int64_t done_of(const BadgeCase *shown, const Badge *badge)
{
    return MIN(shown->stats.of[badge->stat], badge->needs);
}

static Phrase standing_of(const App *app, const BadgeCase *shown, int index)
{
    const Badge *badge = &badges[index];
    const Day day = progress_badge_day(app->progress, index);
    Phrase standing = {0};
    if (day)
        phrase_add(&standing, "★ %s", day_text(day).text);
    else
        phrase_add(&standing, "%s of %s", widget_numeral(done_of(shown, badge)).text,
                   widget_numeral(badge->needs).text);
    return standing;
}

/* Beneath its picture is its name, if there is room, and then the selection's mark or else how near
 * it is. */
static void draw_badge(App *app, const BadgeCase *shown, int index, Rect place)
{
    const Badge *badge = &badges[index];
    const bool is_earned = progress_badge_day(app->progress, index);
    const Rect column = rect_centred(place, (Size){BADGE_SIDE, place.height});
    const Rect under = rect_row(column, column.height - 1);
    app_hotspot(app, place, (Intent){ACTION_POINT, index});
    badge_art_draw(&app->canvas, &app->skin, (Point){column.x, column.y}, badge, is_earned);
    if (place.height == NAMED_ROWS)
        page_text(app, rect_row(place, BADGE_ROWS), ALIGN_CENTRE,
                  is_earned ? STYLE_STRONG : STYLE_DIM, "%s", badge->name);
    if (index == shown->selected) {
        canvas_fill(&app->canvas, under, L' ', app_style(app, STYLE_SELECTED));
        page_text(app, under, ALIGN_CENTRE, STYLE_SELECTED, "▲▲");
        canvas_focus(&app->canvas, (Point){under.x, under.y});
    } else if (!is_earned) {
        widget_bar(&app->canvas, &app->skin, rect_inset(under, 1, 0), STYLE_GOOD,
                   done_of(shown, badge), badge->needs);
    }
}

static void draw_shelf(App *app, const void *context, ListItem item)
{
    const BadgeCase *shown = context;
    const int first = item.index * shown->columns, width = item.rect.width / shown->columns;
    for (int i = first; i < MIN(first + shown->columns, BADGE_COUNT); i++)
        draw_badge(app, shown, i, rect_cut_left(&item.rect, width));
}

/* Where there are no pictures. */
static void draw_line(App *app, const void *shown, ListItem item)
{
    const bool is_earned = progress_badge_day(app->progress, item.index);
    app_hotspot(app, item.rect, (Intent){ACTION_POINT, item.index});
    const Rect row = list_mark(app, item);
    page_text(app, row, ALIGN_LEFT, list_style(item, is_earned ? STYLE_STRONG : STYLE_DIM), "%s",
              badges[item.index].name);
    page_text(app, row, ALIGN_RIGHT, list_style(item, is_earned ? STYLE_STAR : STYLE_DIM), "%s",
              standing_of(app, shown, item.index).text);
}

static void draw_details(App *app, const BadgeCase *shown, Rect rect)
{
    const Badge *badge = &badges[shown->selected];
    const Rect row = rect_cut_top(&rect, 1);
    page_text(app, row, ALIGN_LEFT, STYLE_TITLE, "%s", badge->name);
    page_text(app, row, ALIGN_RIGHT, STYLE_STAR, "%s",
              standing_of(app, shown, shown->selected).text);
    page_paragraph(app, &rect, ALIGN_LEFT, STYLE_TEXT, badge->task);
}

static void draw(App *app, void *self)
{
    BadgeCase *shown = self;
    Phrase aside = {0};
    phrase_add(&aside, "%d of %d", __builtin_popcount(progress_badges(app->progress)), BADGE_COUNT);
    Rect body = backdrop_page(app, NULL, NAMED_PAGE, "Badges", aside.text);
    const bool has_art = badge_art_is_shown(&app->skin);
    const bool has_names = size_fits(NAMED_PAGE, (Size){body.width, body.height});
    const int rows = !has_art ? 1 : has_names ? NAMED_ROWS : BADGE_ROWS + 1;
    shown->columns = !has_art    ? 1
                     : has_names ? NAMED_COLUMNS
                                 : CLAMP((body.width - 2) / PITCH, 1, COLUMNS_MAX);
    shown->rows.count = (BADGE_COUNT - 1) / shown->columns + 1;
    shown->rows.selected = shown->selected / shown->columns;

    const int detail_rows = 1 + DETAIL_ROWS + (body.width < COLUMNS_MAX * PITCH);
    const int shelves = MIN(shown->rows.count, (body.height - detail_rows) / rows);
    list_draw(&shown->rows, app, rect_cut_top(&body, shelves * rows), rows,
              has_art ? draw_shelf : draw_line, shown);
    rect_cut_top(&body, 1);
    draw_details(app, shown, body);
}

static void act(App *app, void *self, Intent intent)
{
    BadgeCase *shown = self;
    const int row = shown->selected / shown->columns;
    shown->rows.selected = row;
    list_act(&shown->rows, intent);
    shown->selected += (shown->rows.selected - row) * shown->columns;
    if (intent.action == ACTION_CURSOR)
        shown->selected += direction_across((Direction)intent.value);
    if (intent.action == ACTION_POINT)
        shown->selected = intent.value;
    shown->selected = CLAMP(shown->selected, 0, BADGE_COUNT - 1);
    if (intent.action == ACTION_BACK)
        app_pop(app);
}

void badge_case_open(App *app)
{
    static const Binding keys[] = {
        BIND_CURSOR("←↑↓→", "choose"), BIND_PAGES, BIND_BACK("back"), {0}};
    static const ScreenType type = {.keys = keys, .draw = draw, .act = act};
    progress_award_badges(app->progress); /* saves of format 1 have wins but no badges */
    *(BadgeCase *)app_push(app, &type, sizeof(BadgeCase)) =
        (BadgeCase){progress_stats(app->progress), .rows.count = BADGE_COUNT, .columns = 1};
}
