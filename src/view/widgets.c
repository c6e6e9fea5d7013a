#include "view/widgets.h"

#include <inttypes.h>
#include <stdio.h>

#include "game/game.h"
#include "view/brush.h"

Numeral widget_numeral(int64_t number)
{
    char digits[24];
    const int count = snprintf(digits, sizeof digits, "%" PRId64, number);
    Numeral numeral = {0};
    for (int i = 0, length = 0; i < count; i++) {
        if (i > (number < 0) && (count - i) % 3 == 0)
            numeral.text[length++] = ',';
        numeral.text[length++] = digits[i];
    }
    return numeral;
}

Numeral widget_clock(int seconds)
{
    Numeral numeral;
    snprintf(numeral.text, sizeof numeral.text, "%d:%02d", seconds / 60, seconds % 60);
    return numeral;
}

int widget_stars(Canvas *canvas, const Skin *skin, Point at, int earned)
{
    for (int i = 0; i < STARS_MAX; i++)
        canvas_put(canvas, at.x + i, at.y, i < earned ? L'★' : L'☆',
                   skin_style(skin, i < earned                  ? STYLE_STAR
                                    : skin->depth == COLORS_256 ? STYLE_DIM
                                                                : STYLE_FAINT));
    return at.x + STARS_MAX;
}

void widget_bar(Canvas *canvas, const Skin *skin, Rect rect, StyleName style, int64_t part,
                int64_t whole)
{
    const double share = part < whole ? (double)MAX(part, 0) / (double)MAX(whole, 1) : 1;
    rect.height = 1;
    canvas_fill(canvas, rect, skin->depth == COLORS_256 && !skin->ascii ? L'━' : L'─',
                skin_style(skin, STYLE_FAINT));
    rect.width = (int)(rect.width * share);
    canvas_fill(canvas, rect, L'━', skin_style(skin, style));
}

void widget_big_digits(Canvas *canvas, const Skin *skin, Point at, int scale, StyleName style,
                       const char *text)
{
    /* From '0' to ':', in octal: a digit for each row, and a bit for each pixel. */
    static const unsigned shapes[] = {075557, 026227, 071747, 071317, 055711, 074717,
                                      074757, 071122, 075757, 075717, 004040};
    enum { WIDTH = 3, HEIGHT = 5 };
    const Color color = skin_style(skin, style).fg;
    for (; *text >= '0' && *text <= ':'; at.x += scale * (*text++ == ':' ? 2 : WIDTH + 1))
        for (int bit = 0; bit < WIDTH * HEIGHT; bit++)
            if (shapes[*text - '0'] >> (WIDTH * HEIGHT - 1 - bit) & 1)
                brush_fill(
                    (Brush){.canvas = canvas, .skin = skin},
                    (Pixel){at.x + scale * (bit % WIDTH), 2 * at.y + 1 + scale * (bit / WIDTH)},
                    (Size){scale, scale}, color);
}
