/* A screen in memory: a grid of character cells, ready to be sent to a terminal as it is. */
#pragma once

#include <stdint.h>
#include <wchar.h>

#include "view/geometry.h"

/* A number in the terminal's palette, already chosen for how many colours it has. */
typedef int16_t Color;
enum {
    COLOR_TERMINAL = -1, /* the terminal's own foreground or background */
    COLOR_BENEATH = -2,  /* as a background to draw with: keeps what is there. Never in a cell */
};

enum { ATTR_BOLD = 1, ATTR_DIM = 2, ATTR_REVERSE = 4, ATTR_UNDERLINE = 8 };

typedef struct {
    Color fg, bg;
    uint8_t attrs;
} Style;

static inline bool style_equal(Style a, Style b)
{
    return a.fg == b.fg && a.bg == b.bg && a.attrs == b.attrs;
}

enum { GLYPH_MARKS_MAX = 2 };

typedef struct {
    /* A character and its combining marks, NUL-terminated; never a control character. Empty in the
     * cell that is the right half of a wide character. */
    wchar_t text[1 + GLYPH_MARKS_MAX + 1];
    Style style;
} Glyph;

/* Whether it holds only what canvas_pixel draws, and no text. */
static inline bool glyph_is_pixels(const Glyph *glyph)
{
    return glyph->text[0] == L' ' || glyph->text[0] == L'▄';
}

/* The letters that a terminal shows well, even if its symbols will not do. */
typedef enum { LETTERS_ASCII, LETTERS_TWO_CELLS_WIDE, LETTERS_ALL } Letters;

/* Starts as {0}. Drawing outside `clip` does nothing, so any position is safe. */
typedef struct {
    Glyph *glyphs; /* row by row */
    int width, height;
    Point *focus; /* where the terminal's own cursor rests, which screen readers follow */
    Rect clip;
    bool ascii;      /* other characters are drawn as their ASCII look-alike, or '?' */
    Letters letters; /* but for these, in text */
} Canvas;

/* Sets the size, and blanks every cell in the terminal's own colours. */
void canvas_resize(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);

static inline Rect canvas_rect(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

/* The cell must be on the canvas. */
static inline Glyph *canvas_at(const Canvas *canvas, int x, int y)
{
    return &canvas->glyphs[y * canvas->width + x];
}

/* The same cells at the same positions, of which only those in `rect` can be drawn on. */
Canvas canvas_clipped(const Canvas *canvas, Rect rect);

/* Marks what is chosen. Of a frame's calls inside the clip, the last counts. */
void canvas_focus(Canvas *canvas, Point point);

/* `character` is one column wide. */
void canvas_put(Canvas *canvas, int x, int y, wchar_t character, Style style);
void canvas_fill(Canvas *canvas, Rect rect, wchar_t character, Style style);
void canvas_toggle_attrs(Canvas *canvas, Rect rect, uint8_t attrs);

/* Colours half a cell: `y` counts half rows, which makes pixels square. Needs colour, no ASCII. */
void canvas_pixel(Canvas *canvas, int x, int y, Color color);

/* The colour of such a pixel, or COLOR_BENEATH where there is text or no drawing is allowed. */
Color canvas_pixel_color(const Canvas *canvas, int x, int y);

/* The columns that UTF-8 text takes. */
int canvas_text_width(const char *text);

/* These draw one line of UTF-8 and return the column after it. */
int canvas_text(Canvas *canvas, int x, int y, Style style, const char *text);
int canvas_print(Canvas *canvas, int x, int y, Style style, const char *format, ...) PRINTF_LIKE(5);

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* Draws in the first row of `rect`; text that is too long ends in an ellipsis. */
int canvas_label(Canvas *canvas, Rect rect, Align align, Style style, const char *text);

/* Breaks text into lines at spaces, and returns how many it takes at that width. If `rect` has
 * fewer the last ends in an ellipsis. */
int canvas_paragraph(Canvas *canvas, Rect rect, Align align, Style style, const char *text);
int canvas_paragraph_rows(const char *text, int width);
