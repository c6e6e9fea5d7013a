#include "term/painter.h"

#include <curses.h>
#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"

enum { PALETTE_SIZE = 1 + 256 }; /* from COLOR_TERMINAL */

struct Painter {
    Canvas shown;

    /* Each pair is made when first needed and then kept: alloc_pair would recycle one on screen. */
    short pairs[PALETTE_SIZE][PALETTE_SIZE];
    short pair_count;
};

Painter *painter_new(void)
{
    start_color();
    use_default_colors();
    leaveok(stdscr, true);
    idcok(stdscr, false);
    return memory_new(1, sizeof(Painter));
}

void painter_free(Painter *painter)
{
    canvas_free(&painter->shown);
    free(painter);
}

void painter_forget(Painter *painter)
{
    canvas_free(&painter->shown);
    painter->shown = (Canvas){0};
}

static short pair_of(Painter *painter, Style style)
{
    if (style.fg == COLOR_TERMINAL && style.bg == COLOR_TERMINAL)
        return 0;
    short *pair = &painter->pairs[style.fg - COLOR_TERMINAL][style.bg - COLOR_TERMINAL];
    if (!*pair && painter->pair_count < SHRT_MAX &&
        init_pair((short)(painter->pair_count + 1), style.fg, style.bg) == OK)
        *pair = ++painter->pair_count;
    return *pair;
}

static attr_t attributes_of(Style style)
{
    return (style.attrs & ATTR_BOLD ? A_BOLD : 0) | (style.attrs & ATTR_DIM ? A_DIM : 0) |
           (style.attrs & ATTR_REVERSE ? A_REVERSE : 0) |
           (style.attrs & ATTR_UNDERLINE ? A_UNDERLINE : 0);
}

static bool leaves_spaces_blank(Style style)
{
    return !(style.attrs & (ATTR_REVERSE | ATTR_UNDERLINE));
}

/* Whether nothing shows of a cell but its background. */
static bool is_blank(const Glyph *glyph)
{
    return glyph->text[0] == L' ' && !glyph->text[1] && leaves_spaces_blank(glyph->style);
}

static bool look_alike(const Glyph *a, const Glyph *b)
{
    if (a->style.bg != b->style.bg)
        return false;
    return (is_blank(a) && is_blank(b)) ||
           (a->style.fg == b->style.fg && a->style.attrs == b->style.attrs &&
            wcscmp(a->text, b->text) == 0);
}

/* A change of style costs twenty times what a blank does, so a blank borrows the style of what is
 * sent before it, or else of what comes after it. */
static Style style_for_blank(const Glyph *blank, const Glyph *row_end, Style pen)
{
    const Color bg = blank->style.bg;
    if (pen.bg == bg && leaves_spaces_blank(pen))
        return pen;
    for (const Glyph *next = blank; next < row_end && next->style.bg == bg; next++)
        if (!is_blank(next) && leaves_spaces_blank(next->style))
            return next->style;
    return (Style){.fg = bg, .bg = bg};
}

static void send(Painter *painter, int x, int y, Style pen)
{
    Glyph *shown = canvas_at(&painter->shown, x, y);
    cchar_t cell;
    shown->style = pen;
    setcchar(&cell, shown->text, attributes_of(pen), pair_of(painter, pen), NULL);
    mvadd_wchnstr(y, x, &cell, 1);
}

/* In many fonts a block reaches a pixel into the next cell, where it would stay behind as a sliver.
 * Curses sends a blank again only if it differs, so it gets another foreground. */
static void wipe_sliver(Painter *painter, int x, int y, Style *pen)
{
    const Glyph *shown = canvas_at(&painter->shown, x, y);
    if (!is_blank(shown) || shown->style.bg != pen->bg)
        return;
    if (pen->fg == shown->style.fg)
        pen->fg = pen->fg == pen->bg ? COLOR_TERMINAL : pen->bg;
    send(painter, x, y, *pen);
}

static bool is_stale(const Painter *painter, const Canvas *canvas, int x, int y)
{
    return x < canvas->width &&
           !look_alike(canvas_at(&painter->shown, x, y), canvas_at(canvas, x, y));
}

/* A run of stale cells takes in a single blank, which costs less to send than to step over. */
static bool is_in_run(const Painter *painter, const Canvas *canvas, int x, int y)
{
    return is_stale(painter, canvas, x, y) ||
           (is_stale(painter, canvas, x + 1, y) && is_blank(canvas_at(canvas, x, y)));
}

/* Sends the run that starts at `x`, and returns where it ends. */
static int paint_run(Painter *painter, const Canvas *canvas, int x, int y, Style *pen)
{
    const Glyph *row = canvas_at(canvas, 0, y);
    bool leaves_sliver = false;
    for (; is_in_run(painter, canvas, x, y); x++) {
        Glyph *shown = canvas_at(&painter->shown, x, y);
        leaves_sliver = (shown->text[0] == L'▄' || shown->text[0] == L'█') && is_blank(&row[x]);
        *shown = row[x];
        if (!shown->text[0])
            continue;
        *pen = is_blank(shown) ? style_for_blank(&row[x], row + canvas->width, *pen) : shown->style;
        send(painter, x, y, *pen);
    }
    if (leaves_sliver && x < canvas->width)
        wipe_sliver(painter, x, y, pen);
    return x;
}

/* Curses crosses a short gap by sending it again, and takes no account of the styles in it. */
static bool is_dear_to_cross(const Painter *painter, int from, int to, int y, Style pen)
{
    enum { SHORT_GAP = 6 };
    for (int x = from; to - from <= SHORT_GAP && x < to; x++) {
        const Style style = canvas_at(&painter->shown, x, y)->style;
        if (style.fg != pen.fg || style.bg != pen.bg)
            return true;
    }
    return false;
}

/* With `is_thrifty`, a run that lies across a dear gap from the last is left stale. */
static bool paint_pass(Painter *painter, const Canvas *canvas, bool is_thrifty)
{
    Style pen = {.fg = COLOR_TERMINAL, .bg = COLOR_TERMINAL};
    bool changed = false;
    for (int y = 0; y < canvas->height; y++) {
        for (int x = 0, end = 0; x < canvas->width; x++) {
            if (!is_stale(painter, canvas, x, y))
                continue;
            changed = true;
            if (!is_thrifty || end == 0 || !is_dear_to_cross(painter, end, x, y, pen))
                x = end = paint_run(painter, canvas, x, y, &pen);
            while (is_in_run(painter, canvas, x, y))
                x++;
        }
    }
    return changed;
}

bool painter_paint(Painter *painter, const Canvas *canvas)
{
    const bool is_new =
        painter->shown.width != canvas->width || painter->shown.height != canvas->height;
    if (is_new) {
        canvas_resize(&painter->shown, canvas->width, canvas->height);
        clear();
    }
    if (!paint_pass(painter, canvas, !is_new) && !is_new)
        return false;
    refresh();
    if (paint_pass(painter, canvas, false))
        refresh();
    return true;
}
