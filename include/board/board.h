/* The board as bit planes: for each thing that a cell can hold, the set of cells that hold it. */
#pragma once

#include "board/cell.h"
#include "board/cells.h"

enum { HUE_BITS = 3, FUSE_BITS = 7, LAYER_BITS = 4, SOURCE_BITS = 5 };

typedef enum {
    /* What travels with a piece. */
    PLANE_ROW,
    PLANE_COLUMN,
    PLANE_WRAPPED,
    PLANE_FISH,
    PLANE_RAINBOW,
    PLANE_DYNAMITE,
    PLANE_BOMB,
    PLANE_EMBER,
    PLANE_WIDE,     /* an ember of two wrapped candies */
    PLANE_FRESH,    /* a new candy that has yet to land */
    PLANE_NEW_FUSE, /* a fuse that arrived during this move */
    PLANE_FUSE,     /* its length, in binary */

    PLANE_UNDEALT = PLANE_FUSE + FUSE_BITS, /* a candy whose colour the deal will choose */

    /* What stays when pieces move. */
    PLANE_ROPE_RIGHT,
    PLANE_ROPE_DOWN,
    PLANE_EXIT,
    PLANE_PORTAL,
    PLANE_BELT, /* one for each Direction */

    /* For each Slot but the buried one, the layers past the first, in binary. Then one for each
       ElementId. */
    PLANE_EXTRA_LAYERS = PLANE_BELT + DIRECTION_COUNT,
    PLANE_ELEMENT = PLANE_EXTRA_LAYERS + SLOT_BURIED * LAYER_BITS,
    PLANE_COUNT = PLANE_ELEMENT + ELEMENT_MAX,
} Plane;

typedef uint64_t Planes;
#define PLANE(plane) ((Planes)1 << (plane))
#define PLANES_FROM(first, count) ((PLANE(count) - 1) << (first))
#define PLANES_STRIPED (PLANE(PLANE_ROW) | PLANE(PLANE_COLUMN))
#define PLANES_SPECIAL (PLANES_STRIPED | PLANE(PLANE_WRAPPED) | PLANE(PLANE_FISH))
#define PLANES_PAIRING (PLANES_SPECIAL | PLANE(PLANE_RAINBOW))
#define PLANES_FIRING (PLANES_PAIRING | PLANE(PLANE_DYNAMITE))
#define PLANES_HUELESS                                                                             \
    (PLANE(PLANE_RAINBOW) | PLANE(PLANE_DYNAMITE) | PLANE(PLANE_BOMB) | PLANE(PLANE_EMBER))
#define PLANES_FUSE PLANES_FROM(PLANE_FUSE, FUSE_BITS)
#define PLANES_TRAVELLING                                                                          \
    (PLANES_SPECIAL | PLANES_HUELESS | PLANES_FUSE | PLANE(PLANE_WIDE) | PLANE(PLANE_FRESH) |      \
     PLANE(PLANE_NEW_FUSE))
#define PLANES_ROPE (PLANE(PLANE_ROPE_RIGHT) | PLANE(PLANE_ROPE_DOWN))
#define PLANES_BELT PLANES_FROM(PLANE_BELT, DIRECTION_COUNT)
#define PLANES_ELEMENT PLANES_FROM(PLANE_ELEMENT, ELEMENT_MAX)
_Static_assert(PLANE_COUNT <= 8 * sizeof(Planes), "each plane has a bit");

/* {0} has no cells. */
typedef struct {
    Cells open;                /* every cell that is no hole */
    Cells hue[HUE_BITS];       /* each candy's Hue, in binary */
    Cells covered;             /* under any cover. This and the next follow from the planes */
    Cells blocked;             /* holding any block */
    Cells walls;               /* those of the holes that stop a fall */
    Cells source[SOURCE_BITS]; /* each Cell's, in binary */
    Spot portal[SPOT_COUNT];   /* where each portal leads */
    Planes used; /* exactly the planes that hold a cell, so that rules skip the rest */
    uint8_t rows, cols;

    /* The planes of the elements that have been laid on it, by the part that they play. */
    Planes in_slot[SLOT_COUNT];
    Planes loose; /* with the planes of their layers, if they have any */

    Cells plane[PLANE_COUNT]; /* written only through board_put; last, for lookahead_try */
} Board;

/* Runs its body for each of `planes`. */
#define FOR_EACH_OF(each, planes)                                                                  \
    for (Planes each##_rest = (planes); each##_rest; each##_rest = 0)                              \
        for (Plane each; each##_rest && ((each) = (Plane)__builtin_ctzll(each##_rest), 1);         \
             each##_rest &= each##_rest - 1) /* NOLINT(*-parentheses) */

/* The same for those of them that hold a cell. */
#define FOR_EACH_PLANE(each, board, planes) FOR_EACH_OF (each, (board)->used & (planes))

static inline Plane plane_of_special(Special special)
{
    return (Plane)(PLANE_ROW + (special - SPECIAL_ROW));
}

/* The plane of a piece that has one of its own, or none. */
static inline Planes planes_of_piece(Piece piece)
{
    static const Planes planes[PIECE_COUNT] = {
        [PIECE_RAINBOW] = PLANE(PLANE_RAINBOW),
        [PIECE_DYNAMITE] = PLANE(PLANE_DYNAMITE),
        [PIECE_BOMB] = PLANE(PLANE_BOMB),
        [PIECE_EMBER] = PLANE(PLANE_EMBER),
    };
    return planes[piece];
}

static inline Plane plane_of_element(ElementId id)
{
    return (Plane)(PLANE_ELEMENT + id);
}

static inline ElementId element_of_plane(Plane plane)
{
    return (ElementId)(plane - PLANE_ELEMENT);
}

static inline Plane plane_of_extra_layers(Slot slot)
{
    return (Plane)(PLANE_EXTRA_LAYERS + slot * LAYER_BITS);
}

static inline Planes planes_of_extra_layers(Slot slot)
{
    return slot == SLOT_BURIED ? 0 : PLANES_FROM(plane_of_extra_layers(slot), LAYER_BITS);
}

static inline Planes planes_of_stacks(const Cell *cell)
{
    Planes planes = 0;
    for (Slot slot = 0; slot <= SLOT_LAST; slot++)
        planes |= cell->stacks[slot].layers ? PLANE(plane_of_element(cell->stacks[slot].id)) : 0;
    return planes;
}

/* The planes that say what stands in a cell, and what elements it has. A plain candy has none. */
static inline Planes planes_of_cell(const Cell *cell)
{
    return planes_of_piece(cell->piece) | planes_of_stacks(cell) | (cell->fuse ? PLANES_FUSE : 0) |
           (cell->special ? PLANE(plane_of_special(cell->special)) : 0);
}

/* All the planes that go along when a piece moves. */
static inline Planes board_travelling(const Board *board)
{
    return PLANES_TRAVELLING | board->loose;
}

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

/* `hues` has a bit for each. */
static inline Cells board_of_hues(const Board *board, unsigned hues)
{
    Cells cells = CELLS_NONE;
    for (; hues; hues &= hues - 1)
        cells |= board_of_hue(board, (Hue)__builtin_ctz(hues));
    return cells;
}

/* The number that `count` planes spell for a cell, in binary. */
static inline unsigned number_at(const Cells planes[], int count, Spot spot)
{
    unsigned number = 0;
    for (int bit = 0; bit < count; bit++)
        number |= (unsigned)cells_has(planes[bit], spot) << bit;
    return number;
}

static inline Hue board_hue_at(const Board *board, Spot spot)
{
    return (Hue)number_at(board->hue, HUE_BITS, spot);
}

static inline uint8_t board_source_at(const Board *board, Spot spot)
{
    return (uint8_t)number_at(board->source, SOURCE_BITS, spot);
}

/* The cells that say whether they are a source. */
static inline Cells board_marked_sources(const Board *board)
{
    Cells marked = CELLS_NONE;
    for (int bit = 0; bit < SOURCE_BITS; bit++)
        marked |= board->source[bit];
    return marked;
}

/* The holes that pieces fall across, and all that lies outside the board. */
static inline Cells board_gaps(const Board *board)
{
    return ~(board->open | board->walls);
}

static inline void board_paint(Board *board, Cells cells, Hue hue)
{
#pragma GCC unroll 3
    for (int bit = 0; bit < HUE_BITS; bit++)
        board->hue[bit] =
            cells_select(cells, cells_spread((uint16_t) - (hue >> bit & 1)), board->hue[bit]);
}

/* To be called when the planes of covers or blocks have been changed. */
static inline void board_find_fixed(Board *board)
{
    board->covered = board_any_of(board, board->in_slot[SLOT_COVER]);
    board->blocked = board_any_of(board, board->in_slot[SLOT_PIECE] & ~board->loose);
}

/* The cells whose content neither moves nor lets anything by. */
static inline Cells board_fixed(const Board *board)
{
    return board->covered | board->blocked;
}

static inline Cells board_pieces(const Board *board)
{
    return board_candies(board) | board->blocked |
           board_any_of(board, PLANES_HUELESS | (board->loose & PLANES_ELEMENT));
}

static inline Cells board_movable(const Board *board)
{
    return board_pieces(board) & ~board_fixed(board);
}

static inline Cells board_empty(const Board *board)
{
    return board->open & ~board_pieces(board);
}

/* The candies with no special, fuse or cover. */
static inline Cells board_plain(const Board *board)
{
    return board_candies(board) & ~board->covered &
           ~board_any_of(board, PLANES_SPECIAL | PLANES_FUSE);
}

/* Takes away the pieces in `cells`, none of which may be a block. */
static inline void board_clear(Board *board, Cells cells)
{
    board_paint(board, cells, HUE_NONE);
    board_remove(board, board_travelling(board), cells);
}

/* Each of two neighbours takes what is beside it among the two. */
static inline void board_swap_in(Cells *plane, Cells both)
{
    *plane = cells_select(both, cells_beside(*plane & both), *plane);
}

/* Trades the pieces in two cells that are side by side; covers, blocks and floors stay. */
static inline void board_swap(Board *board, Cells both)
{
    board_swap_in(&board->hue[0], both);
    board_swap_in(&board->hue[1], both);
    board_swap_in(&board->hue[2], both);
    FOR_EACH_PLANE (plane, board, board_travelling(board))
        board_swap_in(&board->plane[plane], both);
}

static inline void board_exchange_in(Cells *plane, Spot a, Spot b, Cells both)
{
    const bool differ = cells_has(*plane, a) != cells_has(*plane, b);
    *plane ^= both & cells_spread((uint16_t)-differ);
}

/* The same for any two cells, which is slower. */
static inline void board_exchange(Board *board, Spot a, Spot b)
{
    const Cells both = cells_of(a) | cells_of(b);
    board_exchange_in(&board->hue[0], a, b, both);
    board_exchange_in(&board->hue[1], a, b, both);
    board_exchange_in(&board->hue[2], a, b, both);
    FOR_EACH_PLANE (plane, board, board_travelling(board))
        board_exchange_in(&board->plane[plane], a, b, both);
}

/* How many cells `planes` hold between them. */
static inline unsigned board_total(const Board *board, Planes planes)
{
    unsigned total = 0;
    FOR_EACH_PLANE (plane, board, planes)
        total += cells_count(board->plane[plane]);
    return total;
}

/* A board of random candies, yet to be dealt. */
Board board_undealt(int rows, int cols);

Cell board_get(const Board *board, Spot spot);
void board_set(Board *board, Spot spot, Cell cell);
void board_fill(Board *board, Cells here, Cell cell);

/* Whether two boards have the same holes, walls, sources, portals and belts, which play never
 * changes. */
bool board_same_layout(const Board *a, const Board *b);

bool board_equal(const Board *a, const Board *b);
