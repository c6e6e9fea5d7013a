#include "term/passes.h"

#include <limits.h>

#include "base/memory.h"

/* One row as the screen has it, and as it is to be. */
typedef struct {
    Glyph *shown;
    const Glyph *wanted;
    int y, width;
} Row;

/* What shows */

static bool leaves_spaces_blank(Style style)
{
    return !(style.attrs & (ATTR_REVERSE | ATTR_UNDERLINE));
}

/* Whether nothing shows of a cell but its background. */
static bool is_blank(const Glyph *glyph)
{
    return glyph->text[0] == L' ' && !glyph->text[1] && leaves_spaces_blank(glyph->style);
}

static bool can_draw(Style pen, const Glyph *glyph)
{
    return is_blank(glyph) ? pen.bg == glyph->style.bg && leaves_spaces_blank(pen)
                           : style_equal(pen, glyph->style);
}

static bool is_stale(Row row, int x)
{
    return x < row.width && (!can_draw(row.shown[x].style, &row.wanted[x]) ||
                             wcscmp(row.shown[x].text, row.wanted[x].text) != 0);
}

/* Choosing a pass */

/* Roughly, for xterm-256color: one colour, one more pass, and the cells that make a short gap. */
enum { COLOR_BYTES = 11, PASS_BYTES = 8, SHORT_GAP = 5 };

static Run last_run(const Pass *pass)
{
    return pass->count ? pass->items[pass->count - 1] : (Run){0};
}

/* About the bytes that it takes to change a pen for one that draws a glyph. Curses sends both
 * colours every time, but for a foreground that stays the terminal's own. */
static int bytes_to_draw(Style pen, const Glyph *glyph)
{
    if (can_draw(pen, glyph))
        return 0;
    return is_blank(glyph) && pen.fg == COLOR_TERMINAL ? COLOR_BYTES : 2 * COLOR_BYTES;
}

/* The same for a pass that has to get to the cell. Curses crosses a short gap by sending it again,
 * and takes no account of the styles in it. */
static int bytes_to_reach(const Pass *pass, Row row, int x)
{
    const Run last = last_run(pass);
    const bool is_near = pass->count && last.y == row.y && x - last.end <= SHORT_GAP;
    Style pen = pass->pen;
    int bytes = 0;
    for (int gap = is_near ? last.end : x; gap < x; gap++) {
        bytes += style_equal(pen, row.shown[gap].style) ? 0 : 2 * COLOR_BYTES;
        pen = row.shown[gap].style;
    }
    return bytes + bytes_to_draw(pen, &row.wanted[x]) + (pass->count ? 0 : PASS_BYTES);
}

static bool is_before(Run a, Run b)
{
    return a.y != b.y ? a.y < b.y : a.end < b.end;
}

/* Of equals, the one that has gone longest unused, whose style is the least likely to come next. */
static Pass *cheapest_pass(Pass passes[static PASS_COUNT], Row row, int x)
{
    Pass *best = passes;
    int least = INT_MAX;
    for (Pass *pass = passes; pass < passes + PASS_COUNT; pass++) {
        const int bytes = bytes_to_reach(pass, row, x);
        if (bytes < least || (bytes == least && is_before(last_run(pass), last_run(best)))) {
            least = bytes;
            best = pass;
        }
    }
    return best;
}

/* Runs */

/* A blank borrows the style of what is sent before it, or else of what comes after it. Failing
 * both it has the terminal's own foreground, which is the shortest to send. */
static Style style_for_blank(Row row, int x, Style pen)
{
    const Color bg = row.wanted[x].style.bg;
    if (can_draw(pen, &row.wanted[x]))
        return pen;
    for (; x < row.width && row.wanted[x].style.bg == bg; x++)
        if (!is_blank(&row.wanted[x]) && leaves_spaces_blank(row.wanted[x].style))
            return row.wanted[x].style;
    return (Style){.fg = COLOR_TERMINAL, .bg = bg};
}

/* In many fonts a block reaches a pixel into the next cell, where it would stay behind as a sliver.
 * Curses sends a blank again only if it differs, so it gets another foreground. */
static bool wipe_sliver(Glyph *shown, Style *pen)
{
    if (!is_blank(shown) || shown->style.bg != pen->bg)
        return false;
    if (pen->fg == shown->style.fg)
        pen->fg = pen->fg == pen->bg ? COLOR_TERMINAL : pen->bg;
    shown->style = *pen;
    return true;
}

/* A run of stale cells takes in a single blank, which costs less to send than to step over. */
static bool is_in_run(Row row, int x)
{
    return is_stale(row, x) || (is_stale(row, x + 1) && is_blank(&row.wanted[x]));
}

/* Adds the run that starts at `start`, and returns where it ends. */
static int add_run(Pass *pass, Row row, int start)
{
    bool leaves_sliver = false;
    int x = start;
    for (; is_in_run(row, x); x++) {
        const wchar_t old = row.shown[x].text[0];
        row.shown[x] = row.wanted[x];
        if (is_blank(&row.shown[x]))
            row.shown[x].style = style_for_blank(row, x, pass->pen);
        pass->pen = row.shown[x].style;
        leaves_sliver = (old == L'▄' || old == L'█') && is_blank(&row.shown[x]);
    }
    x += leaves_sliver && x < row.width && wipe_sliver(&row.shown[x], &pass->pen);
    *LIST_APPEND(pass) = (Run){start, x, row.y};
    return x;
}

int passes_plan(Pass passes[static PASS_COUNT], Canvas *shown, const Canvas *wanted)
{
    for (int i = 0; i < PASS_COUNT; i++) {
        passes[i].count = 0;
        passes[i].pen = (Style){COLOR_TERMINAL, COLOR_TERMINAL, 0};
    }
    for (int y = 0; y < wanted->height; y++) {
        const Row row = {canvas_at(shown, 0, y), canvas_at(wanted, 0, y), y, wanted->width};
        for (int x = 0; x < row.width;)
            x = is_stale(row, x) ? add_run(cheapest_pass(passes, row, x), row, x) : x + 1;
    }
    int used = 0;
    while (used < PASS_COUNT && passes[used].count)
        used++;
    return used;
}
