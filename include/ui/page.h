/* The layout and the lettering that the screens share. */
#pragma once

#include "ui/app.h"

static inline Rect rect_row(Rect rect, int row)
{
    return (Rect){rect.x, rect.y + row, rect.width, 1};
}

static inline Rect rect_inset(Rect rect, int across, int down)
{
    return (Rect){rect.x + across, rect.y + down, rect.width - 2 * across, rect.height - 2 * down};
}

/* Each of these takes a strip off one side of `rect`, or as much as there is, and returns it. */
Rect rect_cut_top(Rect *rect, int rows);
Rect rect_cut_bottom(Rect *rect, int rows);
Rect rect_cut_left(Rect *rect, int cols);
Rect rect_cut_right(Rect *rect, int cols);

/* The window but for its foot. */
static inline Rect page_window(const App *app)
{
    return (Rect){0, 0, app->canvas.width, app->canvas.height - 1};
}

/* Draws a page's heading, with `aside` at its right, and returns the room beneath it. Between them
 * lie a rule and, in a window as tall as this, a blank row. */
enum { PAGE_ROOMY_HEIGHT = 24 };
Rect page_begin(App *app, const char *title, const char *aside);

/* The same for a page that is as tall as any window, and for one that fills `page`. */
Rect page_begin_tall(App *app, const char *title, const char *aside);
Rect page_begin_in(App *app, Rect page, const char *title, const char *aside);

/* Parts a page into a list and the details of its selection: side by side if there is room, else
 * with `detail_rows` beneath. Returns the list's part, and leaves the rest in `body`. */
Rect page_split(Rect *body, int list_width, int detail_rows);

/* One line in the first row of `rect`, cut short if need be. */
void page_text(App *app, Rect rect, Align align, StyleName style, const char *format, ...)
    PRINTF_LIKE(5);

/* Draws at the top of `rect` and takes those rows off it. */
void page_paragraph(App *app, Rect *rect, Align align, StyleName style, const char *text);

/* How many rows a paragraph takes. */
int page_measure(App *app, int width, const char *text);

/* The same two for parts that are joined by " · ": lines break between the parts if there
 * is room. */
void page_parts(App *app, Rect *rect, Align align, StyleName style, const char *text);
int page_measure_parts(App *app, int width, const char *text);

/* In large digits, BIG_DIGIT_ROWS high, in the middle of `rect`; or in plain ones if those cannot
 * be shown. */
void page_big_number(App *app, Rect rect, int64_t number);

void page_outline(App *app, Rect rect, StyleName style);

/* A panel with a border. Returns its inside. */
Rect page_box(App *app, Rect rect);

/* A few words in the middle of a page that has nothing else to show. */
void page_say(App *app, Rect body, const char *text);
