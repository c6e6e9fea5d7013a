#include "board/board.h"

#include "board/stacks.h"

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

static Planes planes_at(const Board *board, Spot spot)
{
    Planes planes = 0;
    FOR_EACH_PLANE (plane, board, board->used)
        planes |= (Planes)cells_has(board->plane[plane], spot) << plane;
    return planes;
}

static Piece piece_of(const Board *board, Planes planes, Hue hue)
{
    if (hue || planes & PLANE(PLANE_UNDEALT))
        return PIECE_CANDY;
    if (planes & board->in_slot[SLOT_PIECE])
        return planes & board->in_slot[SLOT_PIECE] & board->loose ? PIECE_LOOSE : PIECE_BLOCK;
    for (int piece = 0; piece < PIECE_COUNT; piece++)
        if (planes & planes_of_piece((Piece)piece))
            return (Piece)piece;
    return PIECE_EMPTY;
}

static Stack stack_of(const Board *board, Planes planes, Slot slot)
{
    FOR_EACH_OF (plane, planes & board->in_slot[slot])
        return (Stack){element_of_plane(plane),
                       (uint8_t)(1 + field_of(planes & planes_of_extra_layers(slot),
                                              plane_of_extra_layers(slot), LAYER_BITS))};
    return (Stack){0};
}

Cell board_get(const Board *board, Spot spot)
{
    if (!cells_has(board->open, spot))
        return (Cell){.piece = PIECE_HOLE, .is_wall = cells_has(board->walls, spot)};
    const Planes planes = planes_at(board, spot);
    const Hue hue = board_hue_at(board, spot);
    const unsigned belt = field_of(planes, PLANE_BELT, DIRECTION_COUNT);
    Cell cell = {
        .piece = piece_of(board, planes, hue),
        .hue = hue,
        .special = (Special)__builtin_ffs((int)field_of(planes, PLANE_ROW, SPECIAL_COUNT - 1)),
        .fuse = (uint8_t)field_of(planes, PLANE_FUSE, FUSE_BITS),
        .source = board_source_at(board, spot),
        .exit = planes & PLANE(PLANE_EXIT),
        .rope_right = planes & PLANE(PLANE_ROPE_RIGHT),
        .rope_down = planes & PLANE(PLANE_ROPE_DOWN),
        .has_portal = planes & PLANE(PLANE_PORTAL),
        .portal = board->portal[spot],
        .has_belt = belt,
        .belt = belt ? (Direction)__builtin_ctz(belt) : DIRECTION_LEFT,
    };
    for (Slot slot = 0; slot <= SLOT_LAST; slot++)
        cell.stacks[slot] = stack_of(board, planes, slot);
    return cell;
}

/* Those that board_lay leaves alone. */
static Planes other_planes_of(Cell cell)
{
    return (Planes)(cell.piece == PIECE_CANDY && !cell.hue) << PLANE_UNDEALT |
           (Planes)cell.exit << PLANE_EXIT | (Planes)cell.rope_right << PLANE_ROPE_RIGHT |
           (Planes)cell.rope_down << PLANE_ROPE_DOWN | (Planes)cell.has_portal << PLANE_PORTAL |
           (Planes)cell.has_belt << (PLANE_BELT + (int)cell.belt);
}

static void mark(Cells *set, Cells cells, bool is_in)
{
    *set = is_in ? *set | cells : *set & ~cells;
}

void board_fill(Board *board, Cells here, Cell cell)
{
    if (cell.piece == PIECE_HOLE)
        cell = (Cell){.piece = PIECE_HOLE, .is_wall = cell.is_wall};
    mark(&board->open, here, cell.piece != PIECE_HOLE);
    mark(&board->walls, here, cell.piece == PIECE_HOLE && cell.is_wall);
    for (int bit = 0; bit < SOURCE_BITS; bit++)
        mark(&board->source[bit], here, cell.source >> bit & 1);
    FOR_EACH_SPOT (spot, here)
        board->portal[spot] = cell.has_portal ? cell.portal : 0;
    board_remove(board, board->used, here);
    board_paint(board, here, HUE_NONE);
    board_lay(board, here, &cell);
    FOR_EACH_OF (plane, other_planes_of(cell))
        board_add(board, plane, here);
    board_find_fixed(board);
}

void board_set(Board *board, Spot spot, Cell cell)
{
    board_fill(board, cells_of(spot), cell);
}

bool board_same_layout(const Board *a, const Board *b)
{
    Cells differ = (a->open ^ b->open) | (a->walls ^ b->walls);
    for (int bit = 0; bit < SOURCE_BITS; bit++)
        differ |= a->source[bit] ^ b->source[bit];
    FOR_EACH_OF (plane, PLANE(PLANE_PORTAL) | PLANES_BELT)
        differ |= a->plane[plane] ^ b->plane[plane];
    return !cells_any(differ) && a->rows == b->rows && a->cols == b->cols &&
           memcmp(a->portal, b->portal, sizeof a->portal) == 0;
}

bool board_equal(const Board *a, const Board *b)
{
    Cells differ = CELLS_NONE;
    for (int bit = 0; bit < HUE_BITS; bit++)
        differ |= a->hue[bit] ^ b->hue[bit];
    for (int plane = 0; plane < PLANE_COUNT; plane++)
        differ |= a->plane[plane] ^ b->plane[plane];
    return !cells_any(differ) && board_same_layout(a, b);
}
