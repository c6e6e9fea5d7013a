#include "view/canvas.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "base/memory.h"
#include "base/text.h"

#define LOWER_HALF L'▄'

void canvas_resize(Canvas *canvas, int width, int height)
{
    if (width != canvas->width || height != canvas->height) {
        free(canvas->glyphs);
        canvas->glyphs = memory_new((size_t)MAX(width * height, 1), sizeof(Glyph));
    }
    if (!canvas->focus)
        canvas->focus = memory_new(1, sizeof *canvas->focus);
    *canvas->focus = (Point){0};
    canvas->width = width;
    canvas->height = height;
    canvas->clip = canvas_rect(canvas);
    canvas_fill(canvas, canvas->clip, L' ', (Style){COLOR_TERMINAL, COLOR_TERMINAL, 0});
}

void canvas_free(Canvas *canvas)
{
    free(canvas->glyphs);
    free(canvas->focus);
    *canvas = (Canvas){0};
}

Canvas canvas_clipped(const Canvas *canvas, Rect rect)
{
    Canvas clipped = *canvas;
    clipped.clip = rect_overlap(canvas->clip, rect);
    return clipped;
}

void canvas_focus(Canvas *canvas, Point point)
{
    if (rect_has(canvas->clip, point))
        *canvas->focus = point;
}

static wchar_t ascii_look_alike(wchar_t character)
{
    static const wchar_t fancy[] = L"★☆✦·•×…←↑↓→‹›«»▲▼▸◂●○◆■✓━─═│║┃╭╮╰╯┌┐└┘█▓▒░▄–—‘’“”";
    static const char plain[] = "*.*-*x~<^v><><>^v><Oo*#+=-=|||++++++++##:._--''\"\"";
    _Static_assert(COUNT_OF(fancy) == COUNT_OF(plain), "each has its look-alike");
    const wchar_t *found = wcschr(fancy, character);
    return found ? plain[found - fancy] : L'?';
}

/* The colours that a cell shows above and below its middle, leaving text aside. */
static void read_halves(const Glyph *glyph, Color halves[2])
{
    const Style style = glyph->style;
    const bool reversed = style.attrs & ATTR_REVERSE;
    const Color ink = reversed ? style.bg : style.fg, paper = reversed ? style.fg : style.bg;
    halves[0] = paper;
    halves[1] = glyph->text[0] == LOWER_HALF ? ink : paper;
}

static void blank(Glyph *glyph)
{
    *glyph = (Glyph){{L' '}, glyph->style};
}

/* Half a wide character cannot stay, even where its other half is outside the clip. */
static void split_wide(Canvas *canvas, int x, int y)
{
    Glyph *glyph = canvas_at(canvas, x, y);
    if (x > 0 && !glyph->text[0])
        blank(glyph - 1);
    if (x + 1 < canvas->width && !glyph[1].text[0])
        blank(glyph + 1);
}

void canvas_put(Canvas *canvas, int x, int y, wchar_t character, Style style)
{
    if (!rect_has(canvas->clip, (Point){x, y}))
        return;
    split_wide(canvas, x, y);
    Glyph *glyph = canvas_at(canvas, x, y);
    if (style.bg == COLOR_BENEATH) {
        Color halves[2];
        read_halves(glyph, halves);
        style.bg = halves[0];
    }
    if (canvas->ascii && character > L'~')
        character = ascii_look_alike(character);
    *glyph = (Glyph){{character}, style};
}

void canvas_fill(Canvas *canvas, Rect rect, wchar_t character, Style style)
{
    rect = rect_overlap(rect, canvas->clip);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_put(canvas, x, y, character, style);
}

void canvas_toggle_attrs(Canvas *canvas, Rect rect, uint8_t attrs)
{
    rect = rect_overlap(rect, canvas->clip);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_at(canvas, x, y)->style.attrs ^= attrs;
}

void canvas_pixel(Canvas *canvas, int x, int y, Color color)
{
    if (y < 0 || !rect_has(canvas->clip, (Point){x, y / 2}))
        return;
    Glyph *glyph = canvas_at(canvas, x, y / 2);
    Color halves[2];
    read_halves(glyph, halves);
    halves[y % 2] = color;
    const Color upper = halves[0], lower = halves[1];
    const wchar_t character = upper == lower ? L' ' : LOWER_HALF;
    /* Only reversing can put the terminal's background in the foreground. */
    const Style style = upper != lower && lower == COLOR_TERMINAL
                            ? (Style){upper, lower, ATTR_REVERSE}
                            : (Style){lower, upper, 0};
    if (glyph_is_pixels(glyph) && !canvas->ascii && style.bg != COLOR_BENEATH)
        *glyph = (Glyph){{character}, style}; /* most of a frame's work, so it goes straight in */
    else
        canvas_put(canvas, x, y / 2, character, style);
}

Color canvas_pixel_color(const Canvas *canvas, int x, int y)
{
    if (y < 0 || !rect_has(canvas->clip, (Point){x, y / 2}))
        return COLOR_BENEATH;
    const Glyph *glyph = canvas_at(canvas, x, y / 2);
    Color halves[2];
    read_halves(glyph, halves);
    return glyph_is_pixels(glyph) ? halves[y % 2] : COLOR_BENEATH;
}

/* Text */

typedef struct {
    wchar_t character;
    int width;
    const char *next;
} Letter;

/* What is not printable reads as '?'. */
static Letter read_letter(const char *text)
{
    if (text_is_plain(*text))
        return (Letter){(wchar_t)*text, 1, text + 1};
    wchar_t character;
    const size_t size = mbrtowc(&character, text, strnlen(text, UTF8_MAX), &(mbstate_t){0});
    if (size > UTF8_MAX)
        return (Letter){L'?', 1, text + 1};
    const int width = text_is_control(character) ? -1 : wcwidth(character);
    return width < 0 ? (Letter){L'?', 1, text + size} : (Letter){character, width, text + size};
}

/* The end of the longest start of `text` that is no wider than `room`. */
static const char *end_within(const char *text, int room)
{
    while (*text) {
        const Letter letter = read_letter(text);
        room -= letter.width;
        if (room < 0)
            break;
        text = letter.next;
    }
    return text;
}

static int span_width(const char *text, const char *end)
{
    int width = 0;
    while (text < end) {
        const Letter letter = read_letter(text);
        width += letter.width;
        text = letter.next;
    }
    return width;
}

int canvas_text_width(const char *text)
{
    return span_width(text, strchr(text, '\0'));
}

static bool can_show(const Canvas *canvas, Letter letter)
{
    if (!canvas->ascii)
        return true;
    return canvas->letters == LETTERS_ALL
               ? iswalnum((wint_t)letter.character)
               : canvas->letters == LETTERS_TWO_CELLS_WIDE && letter.width == 2;
}

/* Returns the cell that combining marks may join, if there is one. */
static Glyph *put_letter(Canvas *canvas, int x, int y, Letter letter, Style style)
{
    const bool whole = rect_has(canvas->clip, (Point){x, y}) &&
                       rect_has(canvas->clip, (Point){x + letter.width - 1, y});
    canvas_fill(canvas, (Rect){x, y, letter.width, 1}, whole ? letter.character : L' ', style);
    if (!whole || !can_show(canvas, letter))
        return NULL;
    Glyph *glyph = canvas_at(canvas, x, y);
    glyph->text[0] = letter.character;
    if (letter.width == 2)
        glyph[1].text[0] = L'\0';
    return glyph;
}

static int put_span(Canvas *canvas, int x, int y, Style style, const char *text, const char *end)
{
    Glyph *last = NULL;
    while (text < end) {
        const Letter letter = read_letter(text);
        if (letter.width > 0)
            last = put_letter(canvas, x, y, letter, style);
        else if (last && !last->text[GLYPH_MARKS_MAX])
            last->text[wcslen(last->text)] = letter.character;
        x += letter.width;
        text = letter.next;
    }
    return x;
}

int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text)
{
    return put_span(canvas, x, y, style, text, strchr(text, '\0'));
}

int canvas_print(Canvas *canvas, int x, int y, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_vformat(format, arguments);
    va_end(arguments);
    x = canvas_text(canvas, x, y, style, text);
    free(text);
    return x;
}

static int aligned_x(Rect rect, Align align, int width)
{
    return rect.x + (rect.width - width) * (int)align / ALIGN_RIGHT;
}

int canvas_label(Canvas *canvas, Rect rect, Align align, Style style, const char *text)
{
    const int width = canvas_text_width(text);
    if (width <= rect.width)
        return canvas_text(canvas, aligned_x(rect, align, width), rect.y, style, text);
    if (rect.width <= 0)
        return rect.x;
    const int x = put_span(canvas, rect.x, rect.y, style, text, end_within(text, rect.width - 1));
    return canvas_text(canvas, x, rect.y, style, "…");
}

/* A word that is longer than a line is cut. */
static const char *line_end(const char *text, int width)
{
    const char *end = end_within(text, width);
    if (end == text)
        return read_letter(text).next;
    for (const char *space = end; *end && space > text; space--)
        if (*space == ' ')
            return space;
    return end;
}

int canvas_paragraph(Canvas *canvas, Rect rect, Align align, Style style, const char *text)
{
    Canvas inside = canvas_clipped(canvas, rect);
    int line = 0;
    for (; *text; line++) {
        const char *end = line_end(text, rect.width);
        const Rect row = {rect.x, rect.y + line, rect.width, 1};
        if (line == rect.height - 1)
            canvas_label(&inside, row, align, style, text);
        else
            put_span(&inside, aligned_x(row, align, span_width(text, end)), row.y, style, text,
                     end);
        text = end + strspn(end, " ");
    }
    return line;
}

int canvas_paragraph_rows(const char *text, int width)
{
    return canvas_paragraph(&(Canvas){0}, (Rect){.width = width}, ALIGN_LEFT, (Style){0}, text);
}
