#include "term/painter.h"

#include <curses.h>
#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"
#include "term/passes.h"

struct Painter {
    Canvas shown;
    Pass passes[PASS_COUNT];
    short pair_count;
    bool reverses_colors; /* or else curses only exchanges them */
};

Painter *painter_new(void)
{
    start_color();
    use_default_colors();
    leaveok(stdscr, true);
    idcok(stdscr, false);
    Painter *painter = memory_new(1, sizeof *painter);
    enum { NCV_REVERSE = 4 }; /* in terminfo's list of what cannot go with colour */
    painter->reverses_colors = !(MAX(tigetnum("ncv"), 0) & NCV_REVERSE);
    return painter;
}

void painter_free(Painter *painter)
{
    canvas_free(&painter->shown);
    for (int i = 0; i < PASS_COUNT; i++)
        free(painter->passes[i].items);
    free(painter);
}

void painter_forget(Painter *painter)
{
    canvas_free(&painter->shown);
}

/* Each pair is made when first needed and then kept: alloc_pair would recycle one on screen. */
static short pair_of(Painter *painter, Style style)
{
    if (style.fg == COLOR_TERMINAL && style.bg == COLOR_TERMINAL)
        return 0;
    const int known = find_pair(style.fg, style.bg);
    if (known > 0)
        return (short)known;
    const bool is_made = painter->pair_count < SHRT_MAX &&
                         init_pair((short)(painter->pair_count + 1), style.fg, style.bg) == OK;
    return is_made ? ++painter->pair_count : 0;
}

static attr_t attributes_of(Style style)
{
    return (style.attrs & ATTR_BOLD ? A_BOLD : 0) | (style.attrs & ATTR_DIM ? A_DIM : 0) |
           (style.attrs & ATTR_REVERSE ? A_REVERSE : 0) |
           (style.attrs & ATTR_UNDERLINE ? A_UNDERLINE : 0);
}

/* With the row above, so that the middle of a chip counts whatever is drawn there. */
static bool has_pixels(const Canvas *canvas, int y)
{
    for (int x = 0; x < canvas->width; x++)
        if (canvas_at(canvas, x, y)->text[0] == L'▄' ||
            canvas_at(canvas, x, MAX(y - 1, 0))->text[0] == L'▄')
            return true;
    return false;
}

/* Curses scrolls to bring a row of like characters into place, and then has all its colours to
 * mend. A no-break space in the margin keeps a row of pixels unlike those that are a tile away.
 * Rows of text get none, since they may be copied. */
static void mark_rows(Canvas *canvas)
{
    for (int y = 0; y < canvas->height; y++) {
        Glyph *glyph = canvas_at(canvas, y / 2 % MIN(canvas->width, 3), y);
        if (glyph->text[0] == L' ' && has_pixels(canvas, y))
            glyph->text[0] = L'\u00a0';
    }
}

/* Exchanging colours cannot put the terminal's own background in front, but the other half block
 * has no need to. */
static Glyph as_sent(const Painter *painter, Glyph glyph)
{
    if (!painter->reverses_colors && glyph.text[0] == L'▄' && glyph.style.attrs & ATTR_REVERSE) {
        glyph.text[0] = L'▀';
        glyph.style.attrs ^= ATTR_REVERSE;
    }
    return glyph;
}

static void put_run(Painter *painter, Run run)
{
    for (int x = run.x; x < run.end; x++) {
        const Glyph glyph = as_sent(painter, *canvas_at(&painter->shown, x, run.y));
        if (!glyph.text[0])
            continue;
        cchar_t cell;
        setcchar(&cell, glyph.text, attributes_of(glyph.style), pair_of(painter, glyph.style),
                 NULL);
        mvadd_wchnstr(run.y, x, &cell, 1);
    }
}

/* Only now, as taking the cursor back after each pass would cost bytes. */
static void rest_cursor(Painter *painter, Point focus)
{
    *painter->shown.focus = focus;
    leaveok(stdscr, false);
    move(focus.y, focus.x);
    refresh();
    leaveok(stdscr, true);
}

bool painter_paint(Painter *painter, Canvas *canvas)
{
    const bool is_new =
        painter->shown.width != canvas->width || painter->shown.height != canvas->height;
    if (is_new) {
        canvas_resize(&painter->shown, canvas->width, canvas->height);
        clear();
    }
    mark_rows(canvas);
    const int count = passes_plan(painter->passes, &painter->shown, canvas);
    for (const Pass *pass = painter->passes; pass < painter->passes + count; pass++) {
        for (size_t i = 0; i < pass->count; i++)
            put_run(painter, pass->items[i]);
        if (!is_new) /* or what is left for later would flash in the terminal's own colours */
            refresh();
    }
    const Point focus = *canvas->focus, was = *painter->shown.focus;
    const bool has_changed = is_new || count > 0 || focus.x != was.x || focus.y != was.y;
    if (has_changed)
        rest_cursor(painter, focus);
    return has_changed;
}
