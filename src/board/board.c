#include "board/board.h"

#include <assert.h>

#include "base/util.h"

static const struct {
    Piece piece;
    Plane plane;
} piece_planes[] = {
    {PIECE_RAINBOW, PLANE_RAINBOW}, {PIECE_DYNAMITE, PLANE_DYNAMITE},
    {PIECE_CAKE, PLANE_CAKE},       {PIECE_CHOCOLATE, PLANE_CHOCOLATE},
    {PIECE_BOMB, PLANE_BOMB},       {PIECE_EMBER, PLANE_EMBER},
    {PIECE_CANDY, PLANE_UNDEALT},
};

unsigned board_total(const Board *board, Planes planes)
{
    unsigned total = 0;
    FOR_EACH_PLANE (plane, board, planes)
        total += cells_count(board->plane[plane]);
    return total;
}

Board board_undealt(int rows, int cols)
{
    Board board = {.rows = (uint8_t)rows, .cols = (uint8_t)cols};
    board.open = board_frame(&board);
    board_put(&board, PLANE_UNDEALT, board.open);
    return board;
}

/* The `count` planes from `first`, as a number. */
static unsigned field_of(Planes planes, Plane first, int count)
{
    return (unsigned)(planes >> first) & ((1U << count) - 1);
}

static uint8_t layers_of(Planes planes, Plane first, int most)
{
    return (uint8_t)__builtin_ctz(~field_of(planes, first, most));
}

static Planes planes_at(const Board *board, Spot spot)
{
    Planes planes = 0;
    FOR_EACH_PLANE (plane, board, board->used)
        planes |= (Planes)cells_has(board->plane[plane], spot) << plane;
    return planes;
}

static Piece piece_of(Planes planes, Hue hue)
{
    for (size_t i = 0; i < COUNT_OF(piece_planes); i++)
        if (planes & PLANE(piece_planes[i].plane))
            return piece_planes[i].piece;
    return hue ? PIECE_CANDY : PIECE_EMPTY;
}

Cell board_get(const Board *board, Spot spot)
{
    if (!cells_has(board->open, spot))
        return (Cell){.piece = PIECE_HOLE};
    const Planes planes = planes_at(board, spot);
    const Hue hue = board_hue_at(board, spot);
    const unsigned belt = field_of(planes, PLANE_BELT, DIRECTION_COUNT);
    return (Cell){
        .piece = piece_of(planes, hue),
        .hue = hue,
        .special = (Special)__builtin_ffs((int)field_of(planes, PLANE_ROW, SPECIAL_COUNT - 1)),
        .fuse = (uint8_t)field_of(planes, PLANE_FUSE, FUSE_BITS),
        .ice = layers_of(planes, PLANE_ICE, ICE_MAX),
        .chain = layers_of(planes, PLANE_CHAIN, CHAIN_MAX),
        .frosting = layers_of(planes, PLANE_FROSTING, FROSTING_MAX),
        .jelly = layers_of(planes, PLANE_JELLY, JELLY_MAX),
        .exit = planes & PLANE(PLANE_EXIT),
        .rope_right = planes & PLANE(PLANE_ROPE_RIGHT),
        .rope_down = planes & PLANE(PLANE_ROPE_DOWN),
        .has_portal = planes & PLANE(PLANE_PORTAL),
        .portal = board->portal[spot],
        .has_belt = belt,
        .belt = belt ? (Direction)__builtin_ctz(belt) : DIRECTION_LEFT,
    };
}

static Planes planes_of_layers(Plane first, int layers, int most)
{
    assert(layers <= most);
    (void)most;
    return (PLANE(layers) - 1) << first;
}

static Planes planes_of_cell(Cell cell)
{
    Planes planes =
        (Planes)cell.fuse << PLANE_FUSE | planes_of_layers(PLANE_ICE, cell.ice, ICE_MAX) |
        planes_of_layers(PLANE_CHAIN, cell.chain, CHAIN_MAX) |
        planes_of_layers(PLANE_FROSTING, cell.frosting, FROSTING_MAX) |
        planes_of_layers(PLANE_JELLY, cell.jelly, JELLY_MAX) | (Planes)cell.exit << PLANE_EXIT |
        (Planes)cell.rope_right << PLANE_ROPE_RIGHT | (Planes)cell.rope_down << PLANE_ROPE_DOWN |
        (Planes)cell.has_portal << PLANE_PORTAL | (Planes)cell.has_belt << (PLANE_BELT + cell.belt);
    if (cell.special)
        planes |= PLANE(plane_of_special(cell.special));
    for (size_t i = 0; i < COUNT_OF(piece_planes); i++)
        if (cell.piece == piece_planes[i].piece && !cell.hue)
            planes |= PLANE(piece_planes[i].plane);
    return planes;
}

void board_set(Board *board, Spot spot, Cell cell)
{
    if (cell.piece == PIECE_HOLE)
        cell = (Cell){.piece = PIECE_HOLE};
    const Cells here = cells_of(spot);
    board->open = cell.piece == PIECE_HOLE ? board->open & ~here : board->open | here;
    board->portal[spot] = cell.has_portal ? cell.portal : 0;
    board_remove(board, board->used, here);
    board_paint(board, here, cell.hue);
    for (Planes planes = planes_of_cell(cell); planes; planes &= planes - 1)
        board_add(board, (Plane)__builtin_ctzll(planes), here);
}

bool board_equal(const Board *a, const Board *b)
{
    Cells differ = a->open ^ b->open;
    for (int bit = 0; bit < HUE_BITS; bit++)
        differ |= a->hue[bit] ^ b->hue[bit];
    for (int plane = 0; plane < PLANE_COUNT; plane++)
        differ |= a->plane[plane] ^ b->plane[plane];
    return !cells_any(differ) && a->rows == b->rows && a->cols == b->cols &&
           memcmp(a->portal, b->portal, sizeof a->portal) == 0;
}
