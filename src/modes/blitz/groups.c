#include "modes/blitz/groups.h"

/* The gems that have the same colour as the one to their right, and as the one below. */
typedef struct {
    Cells right, down;
} Links;

static Links links_among(const Board *board, Cells gems)
{
    Links links = {gems & cells_left(gems), gems & cells_up(gems)};
    for (int bit = 0; bit < HUE_BITS; bit++) {
        links.right &= ~(board->hue[bit] ^ cells_left(board->hue[bit]));
        links.down &= ~(board->hue[bit] ^ cells_up(board->hue[bit]));
    }
    return links;
}

static Cells landed_gems(const Game *game)
{
    return board_candies(&game->board) & ~game->blitz.falling;
}

static Cells landed_bombs(const Game *game)
{
    return game->board.plane[PLANE_BOMB] & ~game->blitz.falling;
}

static Cells group_at(const Game *game, Spot spot)
{
    const Cells alike = board_of_hue(&game->board, board_hue_at(&game->board, spot));
    return cells_flood(cells_of(spot), alike & ~game->blitz.falling);
}

Cells blitz_target(const Game *game, Spot spot)
{
    const int row = spot_row(spot), col = spot_col(spot);
    if (cells_has(landed_bombs(game), spot))
        return cells_of(spot) |
               ((cells_rows(row, row) | cells_columns(col, col)) & landed_gems(game));
    if (!cells_has(landed_gems(game), spot))
        return CELLS_NONE;
    const Cells group = group_at(game, spot);
    return cells_count(group) >= GROUP_MIN ? group : CELLS_NONE;
}

Cells blitz_heads(const Game *game)
{
    /* Every group of three or more has a gem with two neighbours of its colour. */
    const Links links = links_among(&game->board, landed_gems(game));
    const Cells left = cells_right(links.right), up = cells_down(links.down);
    Cells hubs =
        (left & links.right) | (up & links.down) | ((left | links.right) & (up | links.down));
    Cells heads = landed_bombs(game);
    while (cells_any(hubs)) {
        const Spot head = cells_nth(hubs, 0);
        heads |= cells_of(head);
        hubs &= ~group_at(game, head);
    }
    return heads;
}

unsigned blitz_link_count(const Board *board, Cells cells)
{
    const Links links = links_among(board, cells & board_candies(board));
    return cells_count(links.right) + cells_count(links.down);
}

Cells blitz_corners(Cells open)
{
    return open & (cells_left(open) | cells_right(open)) & (cells_up(open) | cells_down(open));
}

Cells blitz_force_group(Game *game)
{
    Board *board = &game->board;
    const Spot corner = cells_random(blitz_corners(board->open), &game->rng);
    const Cells here = cells_of(corner);
    const Cells across = (cells_left(here) | cells_right(here)) & board->open;
    const Cells upright = (cells_up(here) | cells_down(here)) & board->open;
    Cells group = here | cells_of(cells_random(across, &game->rng));
    group |= cells_of(cells_random(upright, &game->rng));
    board_paint(board, group, board_hue_at(board, corner));
    return group;
}
