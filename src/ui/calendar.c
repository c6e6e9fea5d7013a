#include "ui/calendar.h"

#include "play/daily.h"
#include "ui/list.h"
#include "ui/page.h"

enum { DAY_WIDTH = 5, WEEKS_MAX = 6, HEADING_ROWS = 2 };

Size calendar_size(bool has_stars)
{
    return (Size){DAYS_A_WEEK * DAY_WIDTH - 1, HEADING_ROWS + WEEKS_MAX * (1 + has_stars)};
}

/* What is said of a day: beneath its number if there is room, else after it. */
typedef struct {
    const char *beneath, *after;
    StyleName style;
} Mark;

static Mark mark_of(const Calendar *calendar, const Progress *progress, Day day)
{
    static const char *const stars[] = {"", "★", "★★", "★★★"};
    const DailyState state = daily_state(progress, &calendar->games, day);
    const int won = state == DAILY_FINISHED ? progress_of_day(progress, day)->stars : 0;
    if (won)
        return (Mark){stars[won], "★", STYLE_STAR};
    if (daily_is_at_stake(state))
        return (Mark){state == DAILY_OPEN ? "new" : "▸", "▸", STYLE_GOOD};
    if (progress_of_level(progress, DAILY_PRACTICE_KEY, day_text(day).text)->stars &&
        state != DAILY_FINISHED)
        return (Mark){"✓", "✓", STYLE_DIM};
    if (state == DAILY_FINISHED)
        return (Mark){"×", "×", STYLE_WARNING};
    return (Mark){"", "", state == DAILY_TO_COME ? STYLE_FAINT : STYLE_DIM};
}

static void draw_day(const Calendar *calendar, App *app, Rect rect, Day day, int number)
{
    const Mark mark = mark_of(calendar, app->progress, day);
    const ListItem item = {.is_selected = day == calendar->selected};
    const StyleName plain = day == calendar->today ? STYLE_STRONG
                            : *mark.after          ? STYLE_TEXT
                                                   : mark.style;
    if (day <= calendar->today)
        app_hotspot(app, rect, (Intent){ACTION_PICK, day});
    if (item.is_selected) {
        canvas_fill(&app->canvas, rect, L' ', app_style(app, STYLE_SELECTED));
        canvas_focus(&app->canvas, (Point){rect.x, rect.y});
    }
    Rect inside = rect;
    Rect figure = rect_cut_left(&inside, DAY_WIDTH - 2);
    page_text(app, figure, ALIGN_RIGHT, list_style(item, plain), "%d", number);
    rect_cut_top(&figure, 1);
    page_text(app, figure.height ? figure : inside, ALIGN_RIGHT, list_style(item, mark.style), "%s",
              figure.height ? mark.beneath : mark.after);
}

static void draw_arrow(App *app, Rect rect, const char *arrow, int way)
{
    page_text(app, rect, ALIGN_CENTRE, STYLE_KEY, "%s", arrow);
    app_hotspot(app, rect, (Intent){ACTION_PAGE, way});
}

static void draw_heading(const Calendar *calendar, App *app, Rect row)
{
    const Rect later = rect_cut_right(&row, DAY_WIDTH - 1);
    draw_arrow(app, rect_cut_left(&row, DAY_WIDTH - 1), "‹", 0);
    if (day_month_start(calendar->selected, 1) <= calendar->today)
        draw_arrow(app, later, "›", 1);
    page_text(app, row, ALIGN_CENTRE, STYLE_STRONG, "%s",
              day_format(calendar->selected, "%B %Y").text);
}

void calendar_draw(const Calendar *calendar, App *app, Rect rect)
{
    const int rows = rect.height >= calendar_size(true).height ? 2 : 1;
    const Day first = day_month_start(calendar->selected, 0);
    const Day end = day_month_start(calendar->selected, 1), monday = first - day_of_week(first);
    draw_heading(calendar, app, rect_cut_top(&rect, 1));
    page_text(app, rect_cut_top(&rect, 1), ALIGN_LEFT, STYLE_DIM,
              "Mon  Tue  Wed  Thu  Fri  Sat  Sun");
    for (Day day = first; day < end; day++) {
        const Rect place = {rect.x + day_of_week(day) * DAY_WIDTH,
                            rect.y + (day - monday) / DAYS_A_WEEK * rows, DAY_WIDTH - 1, rows};
        draw_day(calendar, app, place, day, day - first + 1);
    }
}

/* The same day of another month, or that month's last. */
static Day months_on(Day day, int months)
{
    const Day same = day_month_start(day, months) + day - day_month_start(day, 0);
    return MIN(same, day_month_start(day, months + 1) - 1);
}

static Day destination(const Calendar *calendar, Intent intent)
{
    const Day day = calendar->selected;
    switch (intent.action) {
    case ACTION_CURSOR:
        return day + direction_across((Direction)intent.value) +
               DAYS_A_WEEK * direction_down((Direction)intent.value);
    case ACTION_PAGE:
    case ACTION_SCROLL:
        return months_on(day, intent_sign(intent));
    case ACTION_EDGE:
        return intent.value ? calendar->today : day_month_start(day, 0);
    case ACTION_PICK:
        return intent.value;
    default:
        return day;
    }
}

bool calendar_act(Calendar *calendar, Intent intent)
{
    const Day was = calendar->selected, wanted = destination(calendar, intent);
    calendar->selected = CLAMP(wanted, 0, calendar->today);
    return intent.action == ACTION_SELECT || (intent.action == ACTION_PICK && intent.value == was);
}
