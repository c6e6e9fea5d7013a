/* The board as bit planes: for each thing that a cell can hold, the set of cells that hold it. */
#pragma once

#include "board/cell.h"
#include "board/cells.h"

enum { HUE_BITS = 3, FUSE_BITS = 7 };

typedef enum {
    /* What travels with a piece. */
    PLANE_ROW,
    PLANE_COLUMN,
    PLANE_WRAPPED,
    PLANE_FISH,
    PLANE_RAINBOW,
    PLANE_DYNAMITE,
    PLANE_CAKE,
    PLANE_BOMB,
    PLANE_EMBER,
    PLANE_WIDE,     /* an ember of two wrapped candies */
    PLANE_FRESH,    /* a new candy that has yet to land */
    PLANE_NEW_FUSE, /* a fuse that arrived during this move */
    PLANE_FUSE,     /* its length, in binary */

    /* What stays in its cell. Layer n of a kind has the cells with more than n layers. */
    PLANE_ICE = PLANE_FUSE + FUSE_BITS,
    PLANE_CHAIN = PLANE_ICE + ICE_MAX,
    PLANE_FROSTING = PLANE_CHAIN + CHAIN_MAX,
    PLANE_CHOCOLATE = PLANE_FROSTING + FROSTING_MAX,
    PLANE_UNDEALT, /* a candy whose colour the deal will choose */

    /* The floor. */
    PLANE_JELLY,
    PLANE_ROPE_RIGHT = PLANE_JELLY + JELLY_MAX,
    PLANE_ROPE_DOWN,
    PLANE_EXIT,
    PLANE_PORTAL,
    PLANE_BELT, /* one for each Direction */
    PLANE_COUNT = PLANE_BELT + DIRECTION_COUNT,
} Plane;

typedef uint64_t Planes;
#define PLANE(plane) ((Planes)1 << (plane))
#define PLANES(first, last) (PLANE((last) + 1) - PLANE(first))
#define PLANES_SPECIAL PLANES(PLANE_ROW, PLANE_FISH)
#define PLANES_HUELESS PLANES(PLANE_RAINBOW, PLANE_EMBER)
#define PLANES_FUSE PLANES(PLANE_FUSE, PLANE_ICE - 1)
#define PLANES_TRAVELLING PLANES(PLANE_ROW, PLANE_ICE - 1)
#define PLANES_CONTENT PLANES(PLANE_ROW, PLANE_UNDEALT)
#define PLANES_COVER (PLANE(PLANE_ICE) | PLANE(PLANE_CHAIN))
#define PLANES_BLOCK (PLANE(PLANE_FROSTING) | PLANE(PLANE_CHOCOLATE))
#define PLANES_ROPE PLANES(PLANE_ROPE_RIGHT, PLANE_ROPE_DOWN)
#define PLANES_BELT PLANES(PLANE_BELT, PLANE_COUNT - 1)

/* {0} has no cells. */
typedef struct {
    Cells open;               /* every cell that is no hole */
    Cells hue[HUE_BITS];      /* each candy's Hue, in binary */
    Cells plane[PLANE_COUNT]; /* written only through board_put */
    Spot portal[SPOT_COUNT];  /* where each portal leads */
    Planes used;              /* exactly the planes that hold a cell, so that rules skip the rest */
    uint8_t rows, cols;
} Board;

/* Runs its body for each of `planes` that holds a cell. */
#define FOR_EACH_PLANE(each, board, planes)                                                        \
    for (Planes each##_rest = (board)->used & (planes); each##_rest; each##_rest = 0)              \
        for (Plane each; each##_rest && ((each) = (Plane)__builtin_ctzll(each##_rest), 1);         \
             each##_rest &= each##_rest - 1) /* NOLINT(*-parentheses) */

static inline bool board_uses(const Board *board, Planes planes)
{
    return board->used & planes;
}

static inline void board_put(Board *board, Plane plane, Cells cells)
{
    board->plane[plane] = cells;
    board->used = (board->used & ~PLANE(plane)) | (Planes)cells_any(cells) << plane;
}

static inline void board_add(Board *board, Plane plane, Cells cells)
{
    board_put(board, plane, board->plane[plane] | cells);
}

static inline void board_remove(Board *board, Planes planes, Cells cells)
{
    FOR_EACH_PLANE (plane, board, planes)
        board_put(board, plane, board->plane[plane] & ~cells);
}

/* The cells that are in any of `planes`. */
static inline Cells board_any_of(const Board *board, Planes planes)
{
    Cells cells = CELLS_NONE;
    FOR_EACH_PLANE (plane, board, planes)
        cells |= board->plane[plane];
    return cells;
}

/* Every cell, holes too. */
static inline Cells board_frame(const Board *board)
{
    return cells_rows(0, board->rows - 1) & cells_columns(0, board->cols - 1);
}

/* The cells with a coloured candy, covered or not. */
static inline Cells board_candies(const Board *board)
{
    return board->hue[0] | board->hue[1] | board->hue[2];
}

static inline Cells board_of_hue(const Board *board, Hue hue)
{
    Cells cells = CELLS_ALL;
    for (int bit = 0; bit < HUE_BITS; bit++)
        cells &= board->hue[bit] ^ cells_spread((uint16_t)((hue >> bit & 1) - 1));
    return cells;
}

static inline Hue board_hue_at(const Board *board, Spot spot)
{
    unsigned hue = 0;
    for (int bit = 0; bit < HUE_BITS; bit++)
        hue |= (unsigned)cells_has(board->hue[bit], spot) << bit;
    return (Hue)hue;
}

static inline void board_paint(Board *board, Cells cells, Hue hue)
{
#pragma GCC unroll 3
    for (int bit = 0; bit < HUE_BITS; bit++)
        board->hue[bit] =
            cells_select(cells, cells_spread((uint16_t) - (hue >> bit & 1)), board->hue[bit]);
}

/* The cells whose content neither moves nor lets anything by. */
static inline Cells board_fixed(const Board *board)
{
    return board_any_of(board, PLANES_COVER | PLANES_BLOCK);
}

static inline Cells board_pieces(const Board *board)
{
    return board_candies(board) | board_any_of(board, PLANES_HUELESS);
}

static inline Cells board_movable(const Board *board)
{
    return board_pieces(board) & ~board_fixed(board);
}

static inline Cells board_empty(const Board *board)
{
    return board->open & ~(board_pieces(board) | board_any_of(board, PLANES_BLOCK));
}

/* The candies with no special, fuse or cover. */
static inline Cells board_plain(const Board *board)
{
    return board_candies(board) & ~board_any_of(board, PLANES_SPECIAL | PLANES_FUSE | PLANES_COVER);
}

/* Takes away the pieces in `cells`. */
static inline void board_clear(Board *board, Cells cells)
{
    board_paint(board, cells, HUE_NONE);
    board_remove(board, PLANES_TRAVELLING, cells);
}

static inline void board_exchange_in(Cells *plane, Spot a, Spot b, Cells both)
{
    const bool differ = cells_has(*plane, a) != cells_has(*plane, b);
    *plane ^= both & cells_spread((uint16_t)-differ);
}

/* Trades the pieces in two cells; covers, blocks and floors stay. */
static inline void board_exchange(Board *board, Spot a, Spot b)
{
    const Cells both = cells_of(a) | cells_of(b);
    board_exchange_in(&board->hue[0], a, b, both);
    board_exchange_in(&board->hue[1], a, b, both);
    board_exchange_in(&board->hue[2], a, b, both);
    FOR_EACH_PLANE (plane, board, PLANES_TRAVELLING)
        board_exchange_in(&board->plane[plane], a, b, both);
}

static inline Plane plane_of_special(Special special)
{
    return (Plane)(PLANE_ROW + special - SPECIAL_ROW);
}

/* How many cells `planes` hold between them: the layers of one kind, say. */
unsigned board_total(const Board *board, Planes planes);

/* A board of random candies, yet to be dealt. */
Board board_undealt(int rows, int cols);

Cell board_get(const Board *board, Spot spot);
void board_set(Board *board, Spot spot, Cell cell);

bool board_equal(const Board *a, const Board *b);
