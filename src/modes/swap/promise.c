/* What the colours that a move leaves behind are worth. */
#include "modes/swap/evaluate.h"
#include "modes/swap/match.h"

enum { SHALLOW_ROWS = 3 };

static Cells hues_present(Hues hues)
{
    return hues.bit[0] | hues.bit[1] | hues.bit[2];
}

/* How many more cells have one colour in both than chance gives, times `hue_count`. A pair
 * below the top rows counts `deep_weight` more, as it outlasts the refills. */
static ALWAYS_INLINE int pairs_worth(Hues a, Hues b, int hue_count, int weight, int deep_weight)
{
    const Cells same = hues_same(a, b), both = hues_present(a) & hues_present(b);
    const Cells deep = ~cells_rows(0, SHALLOW_ROWS - 1);
    return weight * (hue_count * (int)cells_count(same) - (int)cells_count(both)) +
           deep_weight *
               (hue_count * (int)cells_count(same & deep) - (int)cells_count(both & deep));
}

/* Like colours that lie together make cascades later. The weights, in hundredths of a candy, are
 * half of those that best foretell what the next eight moves clear. */
int64_t evaluate_promise(const Game *game)
{
    const Level *level = game->level;
    const int count = MAX(level_hues_dealt(level), 1);
    const Hues here = hues_matchable(game);
    const Hues right = HUES_OF(east, here), below = HUES_OF(south, here);
    const Hues across = HUES_OF(south, right);
    /* Three in a square are three pairs, but only one chance. */
    const Cells corners = (hues_same(here, right) | hues_same(below, across)) &
                          (hues_same(here, below) | hues_same(right, across));
    const int worth =
        pairs_worth(here, right, count, 60, 40) + pairs_worth(here, below, count, 58, 0) +
        pairs_worth(here, across, count, 35, 15) + pairs_worth(right, below, count, 35, 15) +
        pairs_worth(here, HUES_OF(east, right), count, 20, 0) -
        60 * count * (int)cells_count(corners);
    return (WANTED_POINT + 1) * level->plan.candy_score[0] * worth / (100 * count);
}
