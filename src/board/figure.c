#include "board/figure.h"

#include <stdlib.h>
#include <string.h>

/* A sprite of any of the three sizes. */
typedef struct {
    int side;
    char pixels[LARGE_SIDE][LARGE_SIDE];
} Square;

static Square square_of(const void *rows, int side)
{
    Square square = {.side = side};
    for (ptrdiff_t y = 0; y < side; y++)
        memcpy(square.pixels[y], (const char *)rows + y * (side + 1), (size_t)side);
    return square;
}

static Square transposed(const Square *square)
{
    Square turned = {.side = square->side};
    for (int y = 0; y < LARGE_SIDE; y++)
        for (int x = 0; x < LARGE_SIDE; x++)
            turned.pixels[x][y] = square->pixels[y][x];
    return turned;
}

/* What would be lost with an inner row: most of all a tip or a notch, then a spot of colour. */
static int worth_of_row(const Square *square, int y)
{
    enum { OUTLINE = 64, SPOT = 8 };
    int worth = abs(2 * y + 1 - square->side);
    for (int x = 0; x < LARGE_SIDE; x++) {
        const char above = square->pixels[y - 1][x], here = square->pixels[y][x],
                   below = square->pixels[y + 1][x];
        if ((here == '.') != (above == '.') && (here == '.') != (below == '.'))
            worth += OUTLINE;
        else if (here != above && here != below)
            worth += SPOT;
    }
    return worth;
}

static Square without_a_row(Square square)
{
    int dullest = 1;
    for (int y = 2; y < square.side - 1; y++)
        if (worth_of_row(&square, y) < worth_of_row(&square, dullest))
            dullest = y;
    memmove(square.pixels[dullest], square.pixels[dullest + 1],
            (size_t)(LARGE_SIDE - 1 - dullest) * LARGE_SIDE);
    memset(square.pixels[LARGE_SIDE - 1], 0, LARGE_SIDE);
    return square;
}

/* Sampling would miss the details that make a shape what it is, so the dullest lines go. */
static Square shrunk_to(Square square, int side)
{
    for (; square.side > side; square.side--)
        for (int turn = 0; turn < 2; turn++) {
            square = without_a_row(square);
            square = transposed(&square);
        }
    return square;
}

static void fill_sprite(void *rows, int side, Square source)
{
    char *letters = rows;
    if (*letters)
        return;
    source = shrunk_to(source, side);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            letters[y * (side + 1) + x] = source.pixels[(2 * y + 1) * source.side / (2 * side)]
                                                       [(2 * x + 1) * source.side / (2 * side)];
}

void figure_fill_sprites(Figure *figure)
{
    fill_sprite(figure->medium, MEDIUM_SIDE,
                **figure->large ? square_of(figure->large, LARGE_SIDE)
                                : square_of(figure->compact, COMPACT_SIDE));
    fill_sprite(figure->large, LARGE_SIDE, square_of(figure->medium, MEDIUM_SIDE));
    fill_sprite(figure->compact, COMPACT_SIDE, square_of(figure->medium, MEDIUM_SIDE));
}
