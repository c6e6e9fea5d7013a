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

/* The cells that have at least two links. */
static Cells hubs_of(Links links)
{
    const Cells left = cells_right(links.right), up = cells_down(links.down);
    return (left & links.right) | (up & links.down) | ((left | links.right) & (up | links.down));
}

static Links links_within(Links links, Cells cells)
{
    return (Links){links.right & cells & cells_left(cells), links.down & cells & cells_up(cells)};
}

/* Every group of three or more has a hub, and its hubs are joined. Trimming their loose ends, from
 * one side at a time, leaves a single cell of nearly every group at once; only those with a loop in
 * them need a flood each. */
Cells blitz_heads(const Game *game)
{
    enum { TRIMS = 2 };
    Links links = links_among(&game->board, landed_gems(game));
    Cells cores = hubs_of(links);
    links = links_within(links, cores);
    for (int trim = 0; trim < 2 * TRIMS; trim++) {
        const Cells ends =
            trim % 2 ? links.right | links.down : cells_right(links.right) | cells_down(links.down);
        cores &= ~ends | hubs_of(links);
        links = links_within(links, cores);
    }
    for (Cells linked = links.right | links.down; cells_any(linked);) {
        const Spot head = cells_nth(linked, 0);
        const Cells group = group_at(game, head);
        cores = (cores & ~group) | cells_of(head);
        linked &= ~group;
    }
    return cores | landed_bombs(game);
}

unsigned blitz_link_count(const Board *board)
{
    const Links links = links_among(board, board_candies(board));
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
