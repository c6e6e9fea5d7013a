/* What the colours that a move leaves behind are worth. */
#include "modes/swap/evaluate.h"
#include "modes/swap/match.h"

/* In hundredths of a candy. They are those with which the search bot cleared most, on 9 by 9 cells
 * of six colours. */
enum {
    SIDE_BY_SIDE = 77,
    ONE_ON_ANOTHER = 60,
    DEEP_SIDE_BY_SIDE = 44, /* so much more below the top rows, where a pair outlasts the refills */
    DEEP_ONE_ON_ANOTHER = 18,
    DIAGONAL = 46,
    CORNER = -95,     /* three in a square are three pairs, but only one chance */
    BY_CHANCE = -170, /* what a candy has of those anyway, times the number of colours */
};
enum { SHALLOW_ROWS = 3, MOVES_FOR_HALF = 2, MOVES_FOR_ALL = 20 };

static int worth_of_pairs(Hues here, int hue_count)
{
    const Hues right = HUES_OF(east, here), below = HUES_OF(south, here);
    const Hues across = HUES_OF(south, right);
    const Cells beside = hues_same(here, right), stacked = hues_same(here, below);
    const Cells deep = ~cells_rows(0, SHALLOW_ROWS - 1);
    const Cells diagonals = hues_same(here, across) | hues_same(right, below);
    const Cells corners = (beside | south(beside)) & (stacked | east(stacked));
    return SIDE_BY_SIDE * (int)cells_count(beside) + ONE_ON_ANOTHER * (int)cells_count(stacked) +
           DEEP_SIDE_BY_SIDE * (int)cells_count(beside & deep) +
           DEEP_ONE_ON_ANOTHER * (int)cells_count(stacked & deep) +
           DIAGONAL * (int)cells_count(diagonals) + CORNER * (int)cells_count(corners) +
           BY_CHANCE * (int)cells_count(here.bit[0] | here.bit[1] | here.bit[2]) / hue_count;
}

/* Like colours that lie together make cascades later, if there are moves left for that. */
int64_t evaluate_promise(const Game *game)
{
    const Level *level = game->level;
    const int moves = level->move_limit ? game_moves_left(game) : MOVES_FOR_ALL;
    const int worth = worth_of_pairs(hues_matchable(game), MAX(level_hues_dealt(level), 1)) *
                      moves / (moves + MOVES_FOR_HALF);
    return (WANTED_POINT + 1) * level->plan.candy_score[0] * worth / 100;
}
