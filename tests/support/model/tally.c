/* Score, goals and stars. */
#include "support/model/parts.h"

void tally_score(Model *model, int64_t points)
{
    model->score = MIN(model->score + points, SCORE_MAX);
}

void tally_count(Model *model, const char *goal_name)
{
    for (int i = 0; !model->is_rushing && i < model->level->goal_count; i++)
        model->tally[i] += strcmp(model->level->goals[i].name, goal_name) == 0;
}

/* Long multiplication with a million as its base, so that only the last step rounds. */
static int64_t wave_score(const Model *model)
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

int64_t tally_candy_score(const Model *model, Hue hue)
{
    const Millionths factor = hue ? model->level->hue_scores[hue] : MILLION;
    if (factor != MILLION)
        sight(model, "colorScores");
    return wave_score(model) * factor / MILLION;
}

static bool counts_for(const Element *element, const char *goal_name)
{
    return element &&
           strcmp(*element->counts_as ? element->counts_as : element->name, goal_name) == 0;
}

static bool wants_spreading(const Model *model, const char *goal_name)
{
    const Elements *elements = &model->level->elements;
    for (ElementId id = 0; id < element_count(elements); id++)
        if (element_of(elements, id)->spreads && counts_for(element_of(elements, id), goal_name))
            return true;
    return false;
}

static bool lacks_spread(const Model *model, int spot, const char *goal_name)
{
    const Element *floor = element_at(model, spot, SLOT_FLOOR);
    return model->cell[spot].piece != PIECE_HOLE &&
           !(counts_for(floor, goal_name) && floor->spreads);
}

static int left_of_all(const Model *model, const char *goal_name)
{
    const bool spreads = wants_spreading(model, goal_name);
    int left = 0;
    for (int spot = 0; spot < model->end; spot++) {
        const Cell *cell = &model->cell[spot];
        if (spreads)
            left += lacks_spread(model, spot, goal_name);
        else if (strcmp(goal_name, "empty") == 0)
            left += cell_is_filled(*cell);
        else if (strcmp(goal_name, "rope") == 0)
            left += cell->rope_right + cell->rope_down;
    }
    Bodies bodies;
    bodies_find(model, &bodies);
    for (const Body *body = bodies.items; body < bodies.items + bodies.count; body++)
        if (!body->element->spreads && counts_for(body->element, goal_name))
            left += body->element->counts_layers
                        ? model->cell[body->corner].stacks[body->element->slot].layers
                        : 1;
    return left;
}

int tally_left(const Model *model, int goal)
{
    const Goal *wanted = &model->level->goals[goal];
    return wanted->count ? MAX(wanted->count - model->tally[goal], 0)
                         : left_of_all(model, wanted->name);
}

int tally_needed(const Model *model, const char *goal_name)
{
    int needed = 0;
    for (int i = 0; i < model->level->goal_count; i++)
        if (strcmp(model->level->goals[i].name, goal_name) == 0)
            needed = MAX(needed, tally_left(model, i));
    return needed;
}

bool tally_is_won(const Model *model)
{
    const Level *level = model->level;
    for (int i = 0; i < level->goal_count; i++)
        if (tally_left(model, i))
            return false;
    return (level->goal_count || level->target_score) && model->score >= level->target_score;
}

const char *tally_goal_of_special(Cell cell)
{
    static const char *const goals[SPECIAL_COUNT] = {"", "striped", "striped", "wrapped", "fish"};
    return cell.piece == PIECE_RAINBOW ? "rainbow" : goals[cell.special];
}

static bool yields_to_blasts(const Element *element)
{
    return element->hit_by & HIT_BLAST;
}

static bool is_worn_by_blasts(const Element *element)
{
    return yields_to_blasts(element) && !element->endless;
}

bool tally_is_breakable(const Model *model, int spot)
{
    for (Slot slot = SLOT_COVER; slot <= SLOT_PIECE; slot++)
        if (element_at(model, spot, slot))
            return is_worn_by_blasts(element_at(model, spot, slot));
    return cell_is_filled(model->cell[spot]) && model->cell[spot].piece != PIECE_EMBER;
}

/* Whether a blast here would hit something that the goal counts, or that lies over it. */
static bool blast_serves_element(const Model *model, int spot, const char *goal_name)
{
    for (Slot slot = 0; slot <= SLOT_LAST; slot++) {
        const Element *element = element_at(model, spot, slot);
        if (!element || element->exits)
            continue;
        if (slot == SLOT_BURIED)
            return has_floor(model->cell[spot]) && counts_for(element, goal_name);
        if (yields_to_blasts(element) && counts_for(element, goal_name))
            return true;
        if (!is_worn_by_blasts(element))
            return false;
    }
    return false;
}

/* One hit cuts no rope, so ropes are the caller's to weigh. */
static bool blast_serves(const Model *model, int spot, const char *goal_name)
{
    const Cell cell = model->cell[spot];
    const Element *above = element_at(model, grid_step(spot, -1, 0), SLOT_PIECE);
    if (blast_serves_element(model, spot, goal_name))
        return true;
    return tally_is_breakable(model, spot) &&
           ((counts_for(above, goal_name) && above->exits) || strcmp(goal_name, "empty") == 0 ||
            (cell.hue && strcmp(goal_name, hue_names[cell.hue]) == 0) ||
            strcmp(goal_name, tally_goal_of_special(cell)) == 0);
}

bool tally_is_served_by(const Model *model, int spot)
{
    for (int i = 0; i < model->level->goal_count; i++)
        if (blast_serves(model, spot, model->level->goals[i].name) && tally_left(model, i))
            return true;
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

static bool reaches_marks(const Model *model, int mark)
{
    const Level *level = model->level;
    const int64_t moves = level->star_moves[mark], seconds = level->star_seconds[mark];
    return model->score >= level->star_scores[mark] &&
           (!moves || model->moves_used + moves <= level->move_limit) &&
           (!seconds || model->clock <= (level->time_limit - seconds) * 1000);
}

int tally_stars(const Model *model)
{
    const Level *level = model->level;
    const int64_t time_limit = (int64_t)level->time_limit * 1000;
    if (model->status != STATUS_WON)
        return 0;
    if (level->star_scores[1] || level->star_moves[1] || level->star_seconds[1])
        return 1 + reaches_marks(model, 0) + reaches_marks(model, 1);
    if (level_is_puzzle(level))
        return 3;
    return MIN(stars_for_share(level->move_limit - model->moves_used, level->move_limit),
               stars_for_share(time_limit - model->clock, time_limit));
}
