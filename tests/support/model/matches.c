/* Lines, squares and matches, and the swaps that make them. */
#include "support/model/parts.h"

/* The board as it would be if two cells, or none, had traded pieces; seen in one colour. */
typedef struct {
    const Model *model;
    int a, b;
    Hue hue;
} Trial;

static const Cell *cell_in(Trial trial, int spot)
{
    return &trial.model->cell[spot == trial.a ? trial.b : spot == trial.b ? trial.a : spot];
}

/* A covered piece matches only where that takes a layer off its cover. */
static bool is_free_to_match(Trial trial, int spot)
{
    const Element *cover = element_at(trial.model, spot, SLOT_COVER);
    return !cover || (cover->hit_by & HIT_MATCH && !cover->endless &&
                      (!cover->hit_by_hue || cover->hit_by_hue == trial.hue));
}

static bool has_hue(Trial trial, int spot)
{
    return spot != NOWHERE && cell_in(trial, spot)->hue == trial.hue &&
           is_free_to_match(trial, spot);
}

static bool is_wild(Trial trial, int spot)
{
    return trial.model->level->wild_rainbow && spot != NOWHERE &&
           cell_in(trial, spot)->piece == PIECE_RAINBOW && !is_covered(trial.model->cell[spot]);
}

static bool fits_line(Trial trial, int spot)
{
    return has_hue(trial, spot) || is_wild(trial, spot);
}

/* The length of the line through a cell in one direction, or 0. */
static int line_length(Trial trial, int spot, int down, int right)
{
    if (!fits_line(trial, spot))
        return 0;
    while (fits_line(trial, grid_step(spot, -down, -right)))
        spot = grid_step(spot, -down, -right);
    int length = 0;
    for (; fits_line(trial, spot); spot = grid_step(spot, down, right))
        length++;
    return length >= 3 ? length : 0;
}

/* Whether a square has one corner here and the opposite one so far off. */
static bool is_square(Trial trial, int spot, int down, int right)
{
    return trial.model->level->fish && has_hue(trial, spot) &&
           has_hue(trial, grid_step(spot, down, 0)) && has_hue(trial, grid_step(spot, 0, right)) &&
           has_hue(trial, grid_step(spot, down, right));
}

/* Whether a line or a square has both this cell and its neighbour. */
static bool is_joined(Trial trial, int spot, int down, int right)
{
    if (!fits_line(trial, grid_step(spot, down, right)))
        return false;
    return line_length(trial, spot, down, right) ||
           is_square(trial, spot, down ? down : 1, right ? right : 1) ||
           is_square(trial, spot, down ? down : -1, right ? right : -1);
}

static bool matches_in_hue(Trial trial, int spot)
{
    return fits_line(trial, spot) &&
           (is_joined(trial, spot, 0, 1) || is_joined(trial, spot, 0, -1) ||
            is_joined(trial, spot, 1, 0) || is_joined(trial, spot, -1, 0));
}

static bool would_match(Trial trial, int spot)
{
    trial.hue = cell_in(trial, spot)->hue;
    if (trial.hue)
        return matches_in_hue(trial, spot);
    for (trial.hue = HUE_RED; trial.hue <= HUE_WHITE; trial.hue++)
        if (matches_in_hue(trial, spot))
            return true;
    return false;
}

bool model_matches_at(const Model *model, int spot)
{
    return would_match((Trial){model, NOWHERE, NOWHERE, HUE_NONE}, spot);
}

bool model_has_match(const Model *model)
{
    for (int spot = 0; spot < model->end; spot++)
        if (model_matches_at(model, spot))
            return true;
    return false;
}

/* A wild rainbow may be in lines of several colours, which are then one match. */
static void gather(Trial trial, Matches *matches, int spot)
{
    static const int steps[][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    if (matches->match[spot])
        return;
    matches->match[spot] = matches->count;
    for (trial.hue = HUE_RED; trial.hue <= HUE_WHITE; trial.hue++) {
        if (!matches_in_hue(trial, spot))
            continue;
        if (is_wild(trial, spot))
            sight(trial.model, matches->hues[spot] ? "wild in two colours" : "wildRainbow");
        matches->hues[spot] |= 1U << trial.hue;
        matches->across[spot] = MAX(matches->across[spot], line_length(trial, spot, 0, 1));
        matches->down[spot] = MAX(matches->down[spot], line_length(trial, spot, 1, 0));
        matches->starts_square[spot] |= is_square(trial, spot, 1, 1);
        for (size_t i = 0; i < COUNT_OF(steps); i++)
            if (is_joined(trial, spot, steps[i][0], steps[i][1]))
                gather(trial, matches, grid_step(spot, steps[i][0], steps[i][1]));
    }
}

void model_find_matches(const Model *model, Matches *matches)
{
    *matches = (Matches){0};
    for (int spot = 0; spot < model->end; spot++)
        if (!matches->match[spot] && model_matches_at(model, spot)) {
            matches->count++;
            gather((Trial){model, NOWHERE, NOWHERE, HUE_NONE}, matches, spot);
        }
}

bool is_pair(Cell a, Cell b)
{
    return (is_special(a) && is_special(b)) || (a.piece == PIECE_RAINBOW && b.hue) ||
           (b.piece == PIECE_RAINBOW && a.hue);
}

bool model_allows_switch(const Model *model, int from, int to)
{
    return is_movable(grid_cell(model, from)) && is_movable(grid_cell(model, to)) &&
           spot_is_beside((Spot)from, (Spot)to) && !grid_is_roped(model, from, to);
}

bool model_allows_swap(const Model *model, int from, int to)
{
    if (!model_allows_switch(model, from, to))
        return false;
    const Cell a = model->cell[from], b = model->cell[to];
    const Trial swapped = {model, from, to, HUE_NONE};
    return is_pair(a, b) ||
           ((!a.hue || a.hue != b.hue) && (would_match(swapped, from) || would_match(swapped, to)));
}

bool model_has_swap(const Model *model)
{
    for (int spot = 0; spot < model->end; spot++)
        if (model_allows_swap(model, spot, grid_step(spot, 0, 1)) ||
            model_allows_swap(model, spot, grid_step(spot, 1, 0)))
            return true;
    return false;
}
