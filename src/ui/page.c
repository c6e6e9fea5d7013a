#include "ui/page.h"

#include <stdlib.h>

#include "base/text.h"

enum { PAGE_WIDTH_MAX = 104, PAGE_HEIGHT_MAX = 40, ROOMY_WIDTH = 70 };

Rect rect_cut_top(Rect *rect, int rows)
{
    const Rect strip = {rect->x, rect->y, rect->width, CLAMP(rows, 0, rect->height)};
    rect->y += strip.height;
    rect->height -= strip.height;
    return strip;
}

Rect rect_cut_bottom(Rect *rect, int rows)
{
    Rect strip = *rect;
    *rect = rect_cut_top(&strip, strip.height - rows);
    return strip;
}

Rect rect_cut_left(Rect *rect, int cols)
{
    const Rect strip = {rect->x, rect->y, CLAMP(cols, 0, rect->width), rect->height};
    rect->x += strip.width;
    rect->width -= strip.width;
    return strip;
}

Rect rect_cut_right(Rect *rect, int cols)
{
    Rect strip = *rect;
    *rect = rect_cut_left(&strip, strip.width - cols);
    return strip;
}

Rect page_begin(App *app, const char *title, const char *aside)
{
    Canvas *canvas = &app->canvas;
    const bool is_wide = canvas->width >= ROOMY_WIDTH,
               is_tall = canvas->height >= PAGE_ROOMY_HEIGHT;
    const Rect room =
        rect_inset((Rect){0, 0, canvas->width, canvas->height - 1}, is_wide ? 3 : 1, is_tall);
    Rect page = rect_centred(
        room, (Size){MIN(room.width, PAGE_WIDTH_MAX), MIN(room.height, PAGE_HEIGHT_MAX)});

    Rect heading = rect_cut_top(&page, 1);
    canvas_focus(canvas, (Point){heading.x, heading.y}); /* until something is drawn as chosen */
    if (is_wide)
        page_text(app, rect_cut_left(&heading, 11), ALIGN_LEFT, STYLE_TITLE, "SWEETFALL");
    page_text(app, rect_cut_right(&heading, canvas_text_width(aside) + 1), ALIGN_RIGHT, STYLE_STAR,
              "%s", aside);
    page_text(app, heading, ALIGN_LEFT, is_wide ? STYLE_STRONG : STYLE_TITLE, "%s", title);
    canvas_fill(canvas, rect_cut_top(&page, 1), L'─', app_style(app, STYLE_FAINT));
    rect_cut_top(&page, is_tall);
    return page;
}

Rect page_split(Rect *body, int list_width, int detail_rows)
{
    enum { GUTTER = 3, DETAIL_WIDTH = 28 };
    if (body->width >= list_width + GUTTER + DETAIL_WIDTH) {
        const Rect list = rect_cut_left(body, MAX(list_width, body->width * 9 / 20));
        rect_cut_left(body, GUTTER);
        return list;
    }
    const Rect list = rect_cut_top(body, body->height - detail_rows - 1);
    rect_cut_top(body, 1);
    return list;
}

void page_text(App *app, Rect rect, Align align, StyleName style, const char *format, ...)
{
    if (rect.width <= 0 || rect.height <= 0)
        return;
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    canvas_label(&app->canvas, rect, align, app_style(app, style), text);
    free(text);
}

int page_measure(App *app, int width, const char *text)
{
    return canvas_paragraph(&app->canvas, (Rect){.width = width}, ALIGN_LEFT, (Style){0}, text);
}

void page_paragraph(App *app, Rect *rect, Align align, StyleName style, const char *text)
{
    rect_cut_top(rect, canvas_paragraph(&app->canvas, *rect, align, app_style(app, style), text));
}

void page_outline(App *app, Rect rect, StyleName style)
{
    Canvas *canvas = &app->canvas;
    const Style edge = app_style(app, style);
    const int right = rect.x + rect.width - 1, bottom = rect.y + rect.height - 1;
    canvas_fill(canvas, rect_row(rect, 0), L'─', edge);
    canvas_fill(canvas, rect_row(rect, rect.height - 1), L'─', edge);
    canvas_fill(canvas, (Rect){rect.x, rect.y, 1, rect.height}, L'│', edge);
    canvas_fill(canvas, (Rect){right, rect.y, 1, rect.height}, L'│', edge);
    canvas_put(canvas, rect.x, rect.y, L'╭', edge);
    canvas_put(canvas, right, rect.y, L'╮', edge);
    canvas_put(canvas, rect.x, bottom, L'╰', edge);
    canvas_put(canvas, right, bottom, L'╯', edge);
}

Rect page_box(App *app, Rect rect)
{
    canvas_fill(&app->canvas, rect, L' ', app_style(app, STYLE_PANEL));
    page_outline(app, rect, STYLE_KEY);
    return rect_inset(rect, 2, 1);
}

void page_say(App *app, Rect body, const char *text)
{
    const int width = MIN(body.width, 44);
    Rect middle = rect_centred(body, (Size){width, page_measure(app, width, text)});
    page_paragraph(app, &middle, ALIGN_CENTRE, STYLE_DIM, text);
}
