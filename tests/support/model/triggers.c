/* A level's triggers. */
#include "support/model/parts.h"

static bool is_of(Cell cell, Sort sort)
{
    switch (sort) {
    case SORT_ANY:
        return true;
    case SORT_STRIPED:
        return is_striped(cell.special);
    case SORT_WRAPPED:
        return cell.special == SPECIAL_WRAPPED;
    case SORT_FISH:
        return cell.special == SPECIAL_FISH;
    case SORT_RAINBOW:
        return cell.piece == PIECE_RAINBOW;
    case SORT_DYNAMITE:
        return cell.piece == PIECE_DYNAMITE;
    case SORT_SPECIAL:
        return is_special(cell) || cell.piece == PIECE_DYNAMITE;
    }
    return (int)cell.hue == (int)sort;
}

void model_multiply(Model *model, const Cell taken[])
{
    int64_t points = 0;
    for (int spot = 0; spot < model->end; spot++)
        points += cell_is_filled(taken[spot]) ? tally_candy_score(model, taken[spot].hue) : 0;
    const int64_t whole = model->extra_multiplier / MILLION;
    const int64_t fraction = model->extra_multiplier % MILLION;
    if (points && model->extra_multiplier)
        sight(model, "multiplied");
    tally_score(model, points * whole + points * fraction / MILLION);
}

static void reward(Model *model, const Trigger *trigger, int origin)
{
    tally_score(model, trigger->points);
    model->moves_granted += trigger->moves;
    model->extra_multiplier =
        MIN(model->extra_multiplier + trigger->multiplier, (MULTIPLIER_MAX - 1) * MILLION);
    static const Element one_cell = {.cols = 1, .rows = 1};
    model_strike(model, (Body){.element = &one_cell, .corner = (Spot)origin}, &trigger->effect);
}

static void place(Model *model, const Trigger *trigger, const bool origins[], int times)
{
    const Effect *effect = &trigger->effect;
    bool is_barred[SPOT_COUNT];
    for (int spot = 0; spot < SPOT_COUNT; spot++) {
        bool is_near = effect->radius == EFFECT_UNSET;
        for (int origin = 0; !is_near && origin < model->end; origin++)
            is_near = origins[origin] && grid_distance(origin, spot) <= effect->radius;
        is_barred[spot] = !is_near || !is_of(model->cell[spot], (Sort)effect->on);
    }
    int first = 0;
    while (!origins[first])
        first++;
    model_place(model, &effect->place, effect->count * times, is_barred, first);
}

/* Returns whether it acted. */
static bool count_for(Model *model, int index, const bool counts[])
{
    static const char *const names[] = {"on clear", "on make", "on hit", "on wave", "on move"};
    const Trigger *trigger = &model->level->triggers.items[index];
    int total = 0, seen = 0, times = 0;
    for (int spot = 0; spot < model->end; spot++)
        total += counts[spot];
    const bool counts_once = trigger->least || trigger->when == WHEN_WAVE;
    bool origins[SPOT_COUNT] = {0};
    for (int spot = 0; spot < model->end && total >= trigger->least; spot++) {
        if (trigger->per_move && model->acted_in_move[index] == trigger->per_move) {
            sight(model, "perMove");
            break;
        }
        if (!counts[spot] || (++seen < total && counts_once) ||
            ++model->counted[index] < trigger->effect.every)
            continue;
        model->counted[index] = 0;
        if (trigger->max && model->acted[index] == trigger->max) {
            sight(model, "trigger at its max");
            continue;
        }
        model->acted[index]++;
        model->acted_in_move[index]++;
        origins[spot] = true;
        times++;
        reward(model, trigger, spot);
    }
    if (!times)
        return false;
    sight(model, names[trigger->when]);
    const Beat *beat = witness_expect(model, BEAT_TRIGGER);
    require(model, beat->count == index, "trigger %d acts before %d", beat->count, index);
    witness_compare_cells(model, origins, beat->cells, "where a trigger acts");
    if (trigger->moves)
        witness_expect(model, BEAT_GRANT);
    place(model, trigger, origins, times);
    return true;
}

void model_trigger_on_wave(Model *model, const Cell taken[], const bool made[], const Fates *fates)
{
    for (int i = 0; i < model->level->triggers.count && !model->is_rushing; i++) {
        const Trigger *trigger = &model->level->triggers.items[i];
        bool counts[SPOT_COUNT] = {0};
        for (int spot = 0; spot < model->end; spot++)
            if (trigger->when == WHEN_MAKE)
                counts[spot] = made[spot] && is_of(model->cell[spot], (Sort)trigger->of);
            else if (trigger->when == WHEN_CLEAR || trigger->when == WHEN_WAVE)
                counts[spot] = cell_is_filled(taken[spot]) && is_of(taken[spot], (Sort)trigger->of);
        for (int body = 0; trigger->when == WHEN_HIT && body < fates->bodies.count; body++)
            counts[fates->bodies.items[body].corner] |= fates->is_hit[body];
        if (model->wave >= trigger->from_wave)
            count_for(model, i, counts);
    }
}

bool model_trigger_on_move(Model *model)
{
    bool counts[SPOT_COUNT] = {0}, acted = false;
    counts[model->move.to] = true;
    for (int i = 0; i < model->level->triggers.count; i++)
        if (model->level->triggers.items[i].when == WHEN_MOVE)
            acted |= count_for(model, i, counts);
    return acted;
}
