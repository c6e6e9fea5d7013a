/* One wave: all that is decided before the board changes. Private to the swap rules. */
#pragma once

#include "modes/swap/match.h"
#include "modes/swap/turn.h"

typedef struct {
    Turn *turn;
    Cells hit;
    Cells blasted;     /* those of them that more than a match has hit */
    Cells fired;       /* or used up in a pair */
    Cells embers;      /* to be left behind */
    Cells wide_embers; /* the same, by two wrapped candies */
    int depth;         /* how many blasts led to those now going off */
} Wave;

/* blast.c */

void blast_hit(Wave *wave, Blast blast, Spot from, Cells area);

/* The cells that beams reach from the line through `centre` and the `reach` lines on
 * either side. */
Cells blast_beams(const Game *game, Spot centre, int reach, bool is_across);

/* Hits what a piece of that plane would, were it at `from`. */
void blast_fire(Wave *wave, Plane plane, Spot from);

/* Returns where the fish landed. */
Spot blast_fish(Wave *wave, Spot from);

/* Fires the embers, all that is hit, and all that those hit in turn. */
void blast_chain(Wave *wave);

/* Takes from the turn what effects have left for this wave, and returns the cells that it hits. */
Cells blast_strikes(Turn *turn);

/* pair.c */

/* Whether swapping the two cells is legal with no match. */
bool pair_is_at(const Board *board, Cells both);
void pair_fire(Wave *wave, Spot from, Spot to);

/* Makes `cells` rows and columns by turns, in reading order. */
void pair_stripe(Board *board, Cells cells);

/* make.c */

/* Whether any match is more than a plain three. */
static inline bool make_is_due(const Matches *matches)
{
    const Cells fours =
        (matches->across & east(matches->across)) | (matches->down & south(matches->down));
    return cells_any(fours | matches->squares |
                     (match_cells_across(matches) & match_cells_down(matches)));
}

/* The matches as they stood before the wave, with a cell or two of each shape that makes something,
 * from the best down. */
typedef struct {
    Hues hues;
    Cells fives, crossings, fours_across, fours_down, squares;
} Shapes;

void make_find_shapes(const Game *game, const Matches *matches, Shapes *shapes);

/* Makes the specials on a board that the wave has been applied to. Returns where they are. */
Cells make_specials(Game *game, const Matches *matches, const Shapes *shapes, Cells swapped);
