/* Finding matches, and the swaps that would make one, for the whole board at once. */
#pragma once

#include "game/game.h"

/* The colours that can match, in binary. */
typedef struct {
    Cells bit[HUE_BITS];
} Hues;

/* The covered candies that cannot match. */
RARELY_CALLED Cells match_muffled(const Game *game);

static ALWAYS_INLINE Hues hues_matchable(const Game *game)
{
    const Board *board = &game->board;
    const LevelPlan *plan = &game->level->plan;
    Hues hues = {{board->hue[0], board->hue[1], board->hue[2]}};
    if (!board_uses(board, plan->muffling))
        return hues;
    const Cells muffled =
        plan->muffling & plan->choosy ? match_muffled(game) : board_any_of(board, plan->muffling);
    return (Hues){{hues.bit[0] & ~muffled, hues.bit[1] & ~muffled, hues.bit[2] & ~muffled}};
}

/* Whether a rainbow on the board stands for any colour in a line. */
static inline bool match_has_wilds(const Game *game)
{
    return game->level->wild_rainbow && board_uses(&game->board, PLANE(PLANE_RAINBOW));
}

/* The cells that can be in a line of one colour, wild rainbows too, as if they were all red. */
Hues match_hue_and_wilds(const Game *game, Hue hue);

/* What each cell sees in its neighbour on one side: HUES_OF(east, hues). */
#define HUES_OF(side, hues)                                                                        \
    ((Hues){{side((hues).bit[0]), side((hues).bit[1]), side((hues).bit[2])}})

/* Each gives the cells whose neighbour on that side is in the set. */
static inline Cells east(Cells cells)
{
    return cells_left(cells);
}

static inline Cells west(Cells cells)
{
    return cells_right(cells);
}

static inline Cells north(Cells cells)
{
    return cells_down(cells);
}

static inline Cells south(Cells cells)
{
    return cells_up(cells);
}

/* The cells where `a` has a colour, and `b` has the same. */
static inline Cells hues_same(Hues a, Hues b)
{
    const Cells differ = (a.bit[0] ^ b.bit[0]) | (a.bit[1] ^ b.bit[1]) | (a.bit[2] ^ b.bit[2]);
    return (a.bit[0] | a.bit[1] | a.bit[2]) & ~differ;
}

typedef struct {
    Cells across, down; /* the middle cell of each three in a line */
    Cells squares;      /* the top left cell of each square */
} Matches;

static ALWAYS_INLINE Matches match_among(Hues hues, bool squares)
{
    const Cells same_east = hues_same(hues, HUES_OF(east, hues));
    const Cells same_south = hues_same(hues, HUES_OF(south, hues));
    return (Matches){
        .across = same_east & west(same_east),
        .down = same_south & north(same_south),
        .squares = squares ? same_east & same_south & south(same_east) : CELLS_NONE,
    };
}

RARELY_CALLED Matches match_find_with_wilds(const Game *game);

static ALWAYS_INLINE Matches match_find(const Game *game)
{
    return match_has_wilds(game) ? match_find_with_wilds(game)
                                 : match_among(hues_matchable(game), game->level->fish);
}

static inline bool match_exists(const Matches *matches)
{
    return cells_any(matches->across | matches->down | matches->squares);
}

static inline Cells match_cells_across(const Matches *matches)
{
    return matches->across | east(matches->across) | west(matches->across);
}

static inline Cells match_cells_down(const Matches *matches)
{
    return matches->down | north(matches->down) | south(matches->down);
}

static inline Cells match_cells(const Matches *matches)
{
    const Cells left_sides = matches->squares | north(matches->squares);
    return match_cells_down(matches) | matches->across | left_sides | east(matches->across) |
           west(matches->across | left_sides);
}

/* The cells that are in a match right now. */
static inline Cells match_standing(const Game *game)
{
    const Matches matches = match_find(game);
    return match_cells(&matches);
}

/* Those of the `matched` cells that are in a match of one colour. */
Cells match_of_hue(const Game *game, Cells matched, Hue hue);

/* The pairs of neighbours that may change places at all. */
Swaps match_possible_swaps(const Board *board);

/* Whether `swaps` holds that of two neighbours, in either direction. */
static inline bool swaps_have(const Swaps *swaps, Spot a, Spot b)
{
    return cells_has(swaps->cells[spot_col(a) == spot_col(b)], MIN(a, b));
}

/* Sets the game's `swaps` and `move_count`. */
void match_list_swaps(Game *game);
