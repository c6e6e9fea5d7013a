#include "ui/page.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "view/widgets.h"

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

static Rect page_place(const App *app, int most_rows)
{
    const Rect room = rect_inset(page_window(app), app->canvas.width >= ROOMY_WIDTH ? 3 : 1,
                                 app->canvas.height >= PAGE_ROOMY_HEIGHT);
    return rect_centred(room, (Size){MIN(room.width, PAGE_WIDTH_MAX), MIN(room.height, most_rows)});
}

Rect page_begin(App *app, const char *title, const char *aside)
{
    return page_begin_in(app, page_place(app, PAGE_HEIGHT_MAX), title, aside);
}

Rect page_begin_tall(App *app, const char *title, const char *aside)
{
    return page_begin_in(app, page_place(app, app->canvas.height), title, aside);
}

Rect page_begin_in(App *app, Rect page, const char *title, const char *aside)
{
    Canvas *canvas = &app->canvas;
    const bool is_wide = canvas->width >= ROOMY_WIDTH;
    Rect heading = rect_cut_top(&page, 1);
    canvas_focus(canvas, (Point){heading.x, heading.y}); /* until something is drawn as chosen */
    if (is_wide)
        page_text(app, rect_cut_left(&heading, 11), ALIGN_LEFT, STYLE_TITLE, "SWEETFALL");
    page_text(app, rect_cut_right(&heading, canvas_text_width(aside) + 1), ALIGN_RIGHT, STYLE_STAR,
              "%s", aside);
    page_text(app, heading, ALIGN_LEFT, is_wide ? STYLE_STRONG : STYLE_TITLE, "%s", title);
    canvas_fill(canvas, rect_cut_top(&page, 1), L'─', app_style(app, STYLE_FAINT));
    rect_cut_top(&page, canvas->height >= PAGE_ROOMY_HEIGHT);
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

static const char joint[] = " · ";

/* Cuts off as many parts as fit a line, and at least one. Returns the rest, or NULL. */
static char *cut_line_of_parts(char *text, int width)
{
    char *last = NULL;
    if (canvas_text_width(text) <= width)
        return NULL;
    for (char *next = strstr(text, joint); next; next = strstr(next + 1, joint)) {
        *next = '\0';
        const bool fits = canvas_text_width(text) <= width;
        *next = *joint;
        last = fits || !last ? next : last;
    }
    if (last)
        *last = '\0';
    return last ? last + strlen(joint) : NULL;
}

/* Like canvas_paragraph, it only measures with a height of 0. */
static int write_parts(App *app, Rect rect, Align align, Style style, const char *text)
{
    char *copy = text_copy(text);
    int rows = 0;
    for (char *line = copy, *rest; line; line = rest) {
        rest = cut_line_of_parts(line, rect.width);
        const int taken = canvas_paragraph(&app->canvas, rect, align, style, line);
        rect_cut_top(&rect, taken);
        rows += taken;
    }
    free(copy);
    return rows;
}

int page_measure_parts(App *app, int width, const char *text)
{
    return write_parts(app, (Rect){.width = width}, ALIGN_LEFT, (Style){0}, text);
}

void page_parts(App *app, Rect *rect, Align align, StyleName style, const char *text)
{
    if (page_measure_parts(app, rect->width, text) <= rect->height)
        rect_cut_top(rect, write_parts(app, *rect, align, app_style(app, style), text));
    else
        page_paragraph(app, rect, align, style, text);
}

/* A gap stands for each comma. */
void page_big_number(App *app, Rect rect, int64_t number)
{
    enum { DIGIT_WIDTH = 4, GAP = 2 };
    const Numeral numeral = widget_numeral(number);
    int width = -1;
    for (const char *sign = numeral.text; *sign; sign++)
        width += *sign == ',' ? GAP : DIGIT_WIDTH;
    const Size size = {width, BIG_DIGIT_ROWS};
    if (!skin_has_pixels(&app->skin) || !size_fits(size, (Size){rect.width, rect.height})) {
        page_text(app, rect_row(rect, rect.height / 2), ALIGN_CENTRE, STYLE_STAR, "%s",
                  numeral.text);
        return;
    }
    Rect place = rect_centred(rect, size);
    for (const char *sign = numeral.text; *sign; sign++) {
        widget_big_digits(&app->canvas, &app->skin, (Point){place.x, place.y}, 1, STYLE_STAR,
                          (char[]){*sign, '\0'});
        rect_cut_left(&place, *sign == ',' ? GAP : DIGIT_WIDTH);
    }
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
