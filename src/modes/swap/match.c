#include "modes/swap/match.h"

enum { ACROSS, DOWN };

/* Colours that covers and rainbows have a say in */

Cells match_muffled(const Game *game)
{
    Cells muffled = CELLS_NONE;
    FOR_EACH_PLANE (plane, &game->board, game->level->plan.muffling) {
        const Element *cover = level_element(game->level, plane);
        const bool admits_one = cover->hit_by & HIT_MATCH && !cover->endless;
        muffled |= game->board.plane[plane] &
                   ~(admits_one ? board_of_hue(&game->board, cover->hit_by_hue) : CELLS_NONE);
    }
    return muffled;
}

Hues match_hue_and_wilds(const Game *game, Hue hue)
{
    const Board *board = &game->board;
    return (Hues){{(board_of_hue(board, hue) & ~match_muffled(game)) |
                   (board->plane[PLANE_RAINBOW] & ~board_fixed(board))}};
}

Matches match_find_with_wilds(const Game *game)
{
    Matches matches = match_among(hues_matchable(game), game->level->fish);
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
        const Matches lines = match_among(match_hue_and_wilds(game, hue), false);
        matches.across |= lines.across;
        matches.down |= lines.down;
    }
    return matches;
}

Cells match_of_hue(const Game *game, Cells matched, Hue hue)
{
    const Cells candies = matched & board_of_hue(&game->board, hue);
    if (!match_has_wilds(game))
        return candies;
    const Matches lines =
        match_among((Hues){{candies | (matched & game->board.plane[PLANE_RAINBOW])}}, false);
    return candies | match_cells(&lines);
}

/* Swaps */

/* For each side, the cells where the candy from that side would be in a match. */
typedef struct {
    Cells from_west, from_east, from_north, from_south;
} Welcomes;

/* For each two of a cell's neighbours, the cells where those two have one colour. */
typedef struct {
    Cells we, ns, wn, ws, ne, se;
} Twins;

static ALWAYS_INLINE Twins twins_around(Hues hues)
{
    const Hues w = HUES_OF(west, hues), e = HUES_OF(east, hues);
    const Hues n = HUES_OF(north, hues), s = HUES_OF(south, hues);
    return (Twins){
        .we = hues_same(w, e),
        .wn = hues_same(w, n),
        .ws = hues_same(w, s),
        .ns = hues_same(n, s),
        .ne = hues_same(e, n),
        .se = hues_same(e, s),
    };
}

/* A candy that steps in makes a line with two in a row on one side, or with one on either side. */
static ALWAYS_INLINE Welcomes line_welcomes(Twins t, Cells same_east, Cells same_south)
{
    const Cells two_east = east(same_east), two_west = west(west(same_east));
    const Cells two_south = south(same_south), two_north = north(north(same_south));
    return (Welcomes){
        .from_west = (t.we & two_east) | (t.wn & (two_north | t.ws)) | (t.ws & two_south),
        .from_east = (t.we & two_west) | (t.ne & (two_north | t.se)) | (t.se & two_south),
        .from_north = (t.ns & two_south) | (t.wn & (two_west | t.ne)) | (t.ne & two_east),
        .from_south = (t.ns & two_north) | (t.ws & (two_west | t.se)) | (t.se & two_east),
    };
}

/* It makes a square with three that wrap one of the cell's far corners. */
static void add_square_welcomes(Welcomes *welcomes, Twins t, Cells same_east)
{
    const Cells ne = t.ne & north(same_east), nw = t.wn & north(west(same_east));
    const Cells se = t.se & south(same_east), sw = t.ws & south(west(same_east));
    welcomes->from_west |= t.we & (ne | se);
    welcomes->from_east |= t.we & (nw | sw);
    welcomes->from_north |= t.ns & (sw | se);
    welcomes->from_south |= t.ns & (nw | ne);
}

static ALWAYS_INLINE Swaps matching_swaps(Hues hues, bool squares)
{
    const Cells same_east = hues_same(hues, HUES_OF(east, hues));
    const Cells same_south = hues_same(hues, HUES_OF(south, hues));
    const Twins twins = twins_around(hues);
    Welcomes welcomes = line_welcomes(twins, same_east, same_south);
    if (squares)
        add_square_welcomes(&welcomes, twins, same_east);
    return (Swaps){.cells = {
                       [ACROSS] = (welcomes.from_east | east(welcomes.from_west)) & ~same_east,
                       [DOWN] = (welcomes.from_south | south(welcomes.from_north)) & ~same_south,
                   }};
}

static RARELY_CALLED Swaps wild_swaps(const Game *game)
{
    Swaps all = {0};
    for (Hue hue = HUE_RED; hue <= HUE_WHITE; hue++) {
        const Swaps swaps = matching_swaps(match_hue_and_wilds(game, hue), false);
        all.cells[ACROSS] |= swaps.cells[ACROSS];
        all.cells[DOWN] |= swaps.cells[DOWN];
    }
    return all;
}

static void add_pairs(Swaps *swaps, const Board *board)
{
    const Cells specials = board_any_of(board, PLANES_PAIRING);
    const Cells rainbows = board->plane[PLANE_RAINBOW], candies = board_candies(board);
    swaps->cells[ACROSS] |=
        (specials & east(specials)) | (rainbows & east(candies)) | (candies & east(rainbows));
    swaps->cells[DOWN] |=
        (specials & south(specials)) | (rainbows & south(candies)) | (candies & south(rainbows));
}

inline Swaps match_possible_swaps(const Board *board)
{
    const Cells movable = board_movable(board);
    return (Swaps){.cells = {
                       [ACROSS] = movable & east(movable) & ~board->plane[PLANE_ROPE_RIGHT],
                       [DOWN] = movable & south(movable) & ~board->plane[PLANE_ROPE_DOWN],
                   }};
}

void match_list_swaps(Game *game)
{
    const Swaps possible = match_possible_swaps(&game->board);
    Swaps swaps = matching_swaps(hues_matchable(game), game->level->fish);
    if (match_has_wilds(game)) {
        const Swaps wild = wild_swaps(game);
        swaps.cells[ACROSS] |= wild.cells[ACROSS];
        swaps.cells[DOWN] |= wild.cells[DOWN];
    }
    if (board_uses(&game->board, PLANES_PAIRING))
        add_pairs(&swaps, &game->board);
    const Cells across = swaps.cells[ACROSS] & possible.cells[ACROSS];
    const Cells down = swaps.cells[DOWN] & possible.cells[DOWN];
    game->swaps.cells[ACROSS] = across;
    game->swaps.cells[DOWN] = down;
    game->swaps.across_count = cells_count(across);
    game->move_count = game->swaps.across_count + cells_count(down);
}
