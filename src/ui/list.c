#include "ui/list.h"

#include "ui/page.h"
#include "view/widgets.h"

static int destination(const List *list, Intent intent)
{
    switch (intent.action) {
    case ACTION_CURSOR:
        return list->selected + direction_down((Direction)intent.value);
    case ACTION_SCROLL:
        return list->selected + intent_sign(intent);
    case ACTION_PAGE:
        return list->selected + intent_sign(intent) * MAX(list->visible, 1);
    case ACTION_EDGE:
        return intent_sign(intent) * list->count;
    case ACTION_PICK:
        return intent.value;
    default:
        return list->selected;
    }
}

bool list_act(List *list, Intent intent)
{
    if (list->count == 0)
        return false;
    const int was = list->selected, wanted = destination(list, intent);
    list->selected = CLAMP(wanted, 0, list->count - 1);
    return intent.action == ACTION_SELECT || (intent.action == ACTION_PICK && intent.value == was);
}

bool list_act_across(List *list, Intent intent)
{
    if (intent.action == ACTION_CURSOR && direction_across((Direction)intent.value))
        intent.value = intent.value == DIRECTION_LEFT ? DIRECTION_UP : DIRECTION_DOWN;
    return list_act(list, intent);
}

void list_draw_scrollbar(App *app, Rect column, int first, int visible, int count)
{
    if (visible >= count)
        return;
    const int length = MAX(column.height * visible / count, 1);
    const int top = (column.height - length) * first / (count - visible);
    canvas_fill(&app->canvas, column, L'│', app_style(app, STYLE_FAINT));
    canvas_fill(&app->canvas, (Rect){column.x, column.y + top, 1, length}, L'█',
                app_style(app, STYLE_DIM));

    app_hotspot(app, rect_cut_top(&column, top), (Intent){ACTION_PAGE, 0});
    rect_cut_top(&column, length);
    app_hotspot(app, column, (Intent){ACTION_PAGE, 1});
}

void list_scroll(List *list, int visible)
{
    list->visible = MAX(visible, 1);
    const int margin = list->visible > 2;
    list->first =
        CLAMP(list->first, list->selected + margin + 1 - list->visible, list->selected - margin);
    list->first = CLAMP(list->first, 0, MAX(list->count - list->visible, 0));
}

void list_draw_item(const List *list, App *app, Rect rect, int index, ListDrawer *draw,
                    const void *context)
{
    const ListItem item = {rect, index, index == list->selected};
    app_hotspot(app, rect, (Intent){ACTION_PICK, index});
    if (item.is_selected)
        canvas_focus(&app->canvas, (Point){rect.x, rect.y});
    draw(app, context, item);
}

void list_draw(List *list, App *app, Rect rect, int item_rows, ListDrawer *draw,
               const void *context)
{
    list_scroll(list, rect.height / item_rows);
    if (list->count > list->visible) {
        list_draw_scrollbar(app, rect_cut_right(&rect, 1), list->first, list->visible, list->count);
        rect_cut_right(&rect, 1);
    }
    for (int i = list->first; i < MIN(list->first + list->visible, list->count); i++)
        list_draw_item(list, app, rect_cut_top(&rect, item_rows), i, draw, context);
}

Rect list_mark(App *app, ListItem item)
{
    Rect row = rect_row(item.rect, 0);
    if (item.is_selected) {
        canvas_fill(&app->canvas, row, L' ', app_style(app, STYLE_SELECTED));
        canvas_put(&app->canvas, row.x, row.y, L'›', app_style(app, STYLE_SELECTED));
    }
    rect_cut_left(&row, 2);
    rect_cut_right(&row, 1);
    return row;
}

void list_draw_stars(App *app, ListItem item, Rect rect, int earned)
{
    static const char *const stars[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    if (item.is_selected)
        page_text(app, rect, ALIGN_RIGHT, STYLE_SELECTED, "%s", stars[earned]);
    else
        widget_stars(&app->canvas, &app->skin, (Point){rect.x + rect.width - 3, rect.y}, earned);
}

const Binding list_browsing_keys[] = {
    BIND_CURSOR("↑↓", "scroll"), BIND_PAGES, BIND_BACK("back"), {0}};
