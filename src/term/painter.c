#include "term/painter.h"

#include <curses.h>
#include <limits.h>
#include <stdlib.h>

#include "base/memory.h"

struct Painter {
    Canvas shown;
    short pair_count;
    bool reverses_colors; /* or else curses only exchanges them */
};

Painter *painter_new(void)
{
    start_color();
    use_default_colors();
    idcok(stdscr, false);
    Painter *painter = memory_new(1, sizeof *painter);
    enum { NCV_REVERSE = 4 }; /* in terminfo's list of what cannot go with colour */
    painter->reverses_colors = !(MAX(tigetnum("ncv"), 0) & NCV_REVERSE);
    return painter;
}

void painter_free(Painter *painter)
{
    canvas_free(&painter->shown);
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

/* Where reverse video cannot go with colour, as in PuTTY, curses exchanges the two colours, which
 * goes wrong if one is the terminal's own. The other half block needs no reversing. */
static Glyph as_sent(const Painter *painter, Glyph glyph)
{
    if (!painter->reverses_colors && glyph.text[0] == L'▄' && glyph.style.attrs & ATTR_REVERSE) {
        glyph.text[0] = L'▀';
        glyph.style.attrs ^= ATTR_REVERSE;
    }
    return glyph;
}

static void put_cell(Painter *painter, int x, int y)
{
    const Glyph glyph = as_sent(painter, *canvas_at(&painter->shown, x, y));
    if (!glyph.text[0])
        return;
    cchar_t cell;
    setcchar(&cell, glyph.text, attributes_of(glyph.style), pair_of(painter, glyph.style), NULL);
    mvadd_wchnstr(y, x, &cell, 1);
}

/* Whether nothing shows of a cell but its background. */
static bool is_blank(const Glyph *glyph)
{
    return glyph->text[0] == L' ' && !glyph->text[1] &&
           !(glyph->style.attrs & (ATTR_REVERSE | ATTR_UNDERLINE));
}

static bool look_alike(const Glyph *a, const Glyph *b)
{
    if (is_blank(a) && is_blank(b))
        return a->style.bg == b->style.bg;
    const bool has_marks = a->text[1] || b->text[1];
    return style_equal(a->style, b->style) &&
           (has_marks ? wcscmp(a->text, b->text) == 0 : a->text[0] == b->text[0]);
}

/* In many fonts a block reaches a pixel into the next cell, and leaves a sliver there when it goes.
 * Curses sends a blank again only if it differs, so the blank gets another foreground. */
static void wipe_sliver(Painter *painter, int x, int y)
{
    Style *style = &canvas_at(&painter->shown, x, y)->style;
    style->fg = style->fg == style->bg ? COLOR_TERMINAL : style->bg;
    put_cell(painter, x, y);
}

/* Returns whether the row has changed. */
static bool paint_row(Painter *painter, const Canvas *canvas, int y)
{
    bool has_changed = false, block_has_gone = false;
    for (int x = 0; x < canvas->width; x++) {
        Glyph *shown = canvas_at(&painter->shown, x, y);
        const Glyph *wanted = canvas_at(canvas, x, y);
        const bool has_sliver = block_has_gone;
        block_has_gone = (shown->text[0] == L'▄' || shown->text[0] == L'█') && is_blank(wanted);
        if (!look_alike(shown, wanted)) {
            *shown = *wanted;
            put_cell(painter, x, y);
            has_changed = true;
        } else if (has_sliver && is_blank(shown)) {
            wipe_sliver(painter, x, y);
        }
    }
    return has_changed;
}

bool painter_paint(Painter *painter, const Canvas *canvas)
{
    Canvas *shown = &painter->shown;
    bool has_changed = shown->width != canvas->width || shown->height != canvas->height;
    if (has_changed) {
        canvas_resize(shown, canvas->width, canvas->height);
        clear();
    }
    for (int y = 0; y < canvas->height; y++)
        has_changed |= paint_row(painter, canvas, y);

    const Point focus = *canvas->focus;
    if (!has_changed && focus.x == shown->focus->x && focus.y == shown->focus->y)
        return false;
    *shown->focus = focus;
    move(focus.y, focus.x);
    refresh();
    return true;
}
