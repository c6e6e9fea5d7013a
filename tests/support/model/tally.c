/* Score, goals and stars. */
#include "support/model/parts.h"

void tally_score(Model *model, int64_t points)
{
    model->score = MIN(model->score + points, SCORE_MAX);
}

void tally_count(Model *model, unsigned goal_type)
{
    sight(model, goal_names[goal_type]);
    model->tally[goal_type] += !model->is_rushing;
}

/* Long multiplication with a million as its base, so that only the last step rounds. */
int64_t tally_candy_score(const Model *model)
{
    const Level *level = model->level;
    if (level->has_combo_step)
        return level->combo_base + (int64_t)level->combo_step * (model->wave - 1);
    const int times = MIN(model->wave, 5) - 1;
    int64_t digits[5] = {level->combo_base};
    for (int done = 0; done < times; done++) {
        int64_t carry = 0;
        for (int i = 0; i <= done; i++) {
            carry += digits[i] * level->combo_multiplier;
            digits[i] = carry % MILLION;
            carry /= MILLION;
        }
        digits[done + 1] = carry;
    }
    return digits[times];
}

/* How much a cell holds of what a goal removes. */
static int amount_in(Named cell, NamedGoal type)
{
    switch (type) {
    case WANT_EMPTY:
        return cell.piece != PIECE_HOLE && !is_empty(cell);
    case WANT_JELLY:
        return cell.jelly;
    case WANT_ICE:
        return cell.ice;
    case WANT_CHAIN:
        return cell.chain;
    case WANT_FROSTING:
        return cell.frosting;
    case WANT_CHOCOLATE:
        return cell.piece == PIECE_CHOCOLATE;
    case WANT_ROPE:
        return cell.rope_right + cell.rope_down;
    default:
        return 0;
    }
}

int tally_left(const Model *model, Goal goal)
{
    if (goal.count)
        return MAX(goal.count - model->tally[named_goal(goal)], 0);
    int left = 0;
    for (int spot = 0; spot < model->end; spot++)
        left += amount_in(model->cell[spot], named_goal(goal));
    return left;
}

int tally_needed(const Model *model, NamedGoal type)
{
    int needed = 0;
    for (int i = 0; i < model->level->goal_count; i++)
        if (named_goal(model->level->goals[i]) == type)
            needed = MAX(needed, tally_left(model, model->level->goals[i]));
    return needed;
}

bool tally_is_won(const Model *model)
{
    const Level *level = model->level;
    for (int i = 0; i < level->goal_count; i++)
        if (tally_left(model, level->goals[i]))
            return false;
    return (level->goal_count || level->target_score) && model->score >= level->target_score;
}

NamedGoal tally_goal_of_special(Named cell)
{
    static const NamedGoal goals[SPECIAL_COUNT] = {0, WANT_STRIPED, WANT_STRIPED, WANT_WRAPPED,
                                                   WANT_FISH};
    return cell.piece == PIECE_RAINBOW ? WANT_RAINBOW : goals[cell.special];
}

/* One hit cuts no rope, so ropes are the caller's to weigh. */
static bool hit_serves(const Model *model, int spot, NamedGoal type)
{
    const Named cell = model->cell[spot];
    if (type == WANT_CAKE)
        return grid_cell(model, grid_step(spot, -1, 0)).piece == PIECE_CAKE && is_breakable(cell);
    if (type == WANT_EMPTY)
        return is_breakable(cell);
    return (type != WANT_ROPE && amount_in(cell, type)) || (int)type == (int)cell.hue ||
           type == tally_goal_of_special(cell);
}

bool tally_is_served_by(const Model *model, int spot)
{
    for (int i = 0; i < model->level->goal_count; i++) {
        const Goal goal = model->level->goals[i];
        if (hit_serves(model, spot, named_goal(goal)) && tally_left(model, goal))
            return true;
    }
    return false;
}

int tally_moves_left(const Model *model)
{
    const int limit = model->level->move_limit;
    return limit ? limit + model->moves_granted - model->moves_used : 0;
}

static int stars_for_share(int64_t left, int64_t limit)
{
    return limit ? 1 + (left * 6 >= limit) + (left * 3 >= limit) : 3;
}

int tally_stars(const Model *model)
{
    const Level *level = model->level;
    const int64_t time_limit = (int64_t)level->time_limit * 1000;
    if (model->status != STATUS_WON)
        return 0;
    if (level->star_scores[1])
        return 1 + (model->score >= level->star_scores[0]) +
               (model->score >= level->star_scores[1]);
    if (level_is_puzzle(level))
        return 3;
    return MIN(stars_for_share(level->move_limit - model->moves_used, level->move_limit),
               stars_for_share(time_limit - model->clock, time_limit));
}
