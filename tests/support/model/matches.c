/* Lines, squares and matches, and the swaps that make them. */
#include "support/model/parts.h"

/* The board as it would be if two cells, or none, had traded pieces. */
typedef struct {
    const Model *model;
    int a, b;
} Trial;

static Trial as_it_stands(const Model *model)
{
    return (Trial){model, NOWHERE, NOWHERE};
}

static Hue matching_hue(Trial trial, int spot)
{
    if (spot == NOWHERE)
        return HUE_NONE;
    const Named *cell = &trial.model->cell[spot == trial.a   ? trial.b
                                           : spot == trial.b ? trial.a
                                                             : spot];
    return cell->ice ? HUE_NONE : cell->hue;
}

static bool matches_at(Trial trial, int spot, int down, int right)
{
    const Hue hue = matching_hue(trial, spot);
    return hue && matching_hue(trial, grid_step(spot, down, right)) == hue;
}

/* The length of the line through a cell in one direction, or 0. */
static int line_length(Trial trial, int spot, int down, int right)
{
    int ahead = 0, behind = 0;
    while (matches_at(trial, spot, down * (ahead + 1), right * (ahead + 1)))
        ahead++;
    while (matches_at(trial, spot, -down * (behind + 1), -right * (behind + 1)))
        behind++;
    const int length = behind + 1 + ahead;
    return length >= 3 ? length : 0;
}

/* Whether a square has one corner here and the opposite one so far off. */
static bool is_square(Trial trial, int spot, int down, int right)
{
    return trial.model->level->fish && matches_at(trial, spot, down, 0) &&
           matches_at(trial, spot, 0, right) && matches_at(trial, spot, down, right);
}

/* Whether a line or a square has both this cell and its neighbour. */
static bool is_joined(Trial trial, int spot, int down, int right)
{
    if (!matches_at(trial, spot, down, right))
        return false;
    return line_length(trial, spot, down, right) ||
           is_square(trial, spot, down ? down : 1, right ? right : 1) ||
           is_square(trial, spot, down ? down : -1, right ? right : -1);
}

static bool would_match(Trial trial, int spot)
{
    return is_joined(trial, spot, 0, 1) || is_joined(trial, spot, 0, -1) ||
           is_joined(trial, spot, 1, 0) || is_joined(trial, spot, -1, 0);
}

bool model_matches_at(const Model *model, int spot)
{
    return would_match(as_it_stands(model), spot);
}

bool model_has_match(const Model *model)
{
    for (int spot = 0; spot < model->end; spot++)
        if (model_matches_at(model, spot))
            return true;
    return false;
}

static void gather(Trial trial, Matches *matches, int spot)
{
    static const int steps[][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    if (matches->match[spot])
        return;
    matches->match[spot] = matches->count;
    matches->across[spot] = line_length(trial, spot, 0, 1);
    matches->down[spot] = line_length(trial, spot, 1, 0);
    matches->starts_square[spot] = is_square(trial, spot, 1, 1);
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (is_joined(trial, spot, steps[i][0], steps[i][1]))
            gather(trial, matches, grid_step(spot, steps[i][0], steps[i][1]));
}

void model_find_matches(const Model *model, Matches *matches)
{
    *matches = (Matches){0};
    for (int spot = 0; spot < model->end; spot++)
        if (!matches->match[spot] && model_matches_at(model, spot)) {
            matches->count++;
            gather(as_it_stands(model), matches, spot);
        }
}

bool is_pair(Named a, Named b)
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
    const Named a = model->cell[from], b = model->cell[to];
    const Trial swapped = {model, from, to};
    return is_pair(a, b) ||
           (a.hue != b.hue && (would_match(swapped, from) || would_match(swapped, to)));
}

bool model_has_swap(const Model *model)
{
    for (int spot = 0; spot < model->end; spot++)
        if (model_allows_swap(model, spot, grid_step(spot, 0, 1)) ||
            model_allows_swap(model, spot, grid_step(spot, 1, 0)))
            return true;
    return false;
}
