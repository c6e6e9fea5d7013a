#include "modes/swap/triggers.h"

static Cells of_its_sort(const Trigger *trigger, const Board *board, Cells cells)
{
    Cells sort;
    trigger_sort_cells(board, (Sort)trigger->of, &sort);
    return cells & sort;
}

/* Counts one for each of `cells`, and returns those at which the trigger comes due. */
static Cells count_up(Turn *turn, int index, Cells cells)
{
    const Trigger *trigger = &turn->game->level->triggers.items[index];
    uint32_t *counted = &turn->game->counted[index];
    Cells origins = CELLS_NONE;
    FOR_EACH_SPOT (spot, cells) {
        if (trigger->per_move && turn->triggered[index] == trigger->per_move)
            break;
        const unsigned before = trigger_times(trigger, *counted);
        *counted += *counted < TRIGGER_COUNT_MAX;
        if (trigger_times(trigger, *counted) > before) {
            origins |= cells_of(spot);
            turn->triggered[index]++;
        }
    }
    return origins;
}

/* Acts once from each of `origins`. */
static void act(Turn *turn, int index, Cells origins)
{
    const Trigger *trigger = &turn->game->level->triggers.items[index];
    const int times = (int)cells_count(origins);
    game_score(turn->game, (int64_t)trigger->points * times);
    Beat *beat = turn_note(turn, BEAT_TRIGGER, origins);
    if (beat)
        beat->count = index;
    if (trigger->moves)
        turn_grant_moves(turn, trigger->moves * times);
    effects_act_together(turn, &trigger->effect, origins);
}

/* Returns whether it acted. */
static bool count_and_act(Turn *turn, int index, Cells cells)
{
    const Trigger *trigger = &turn->game->level->triggers.items[index];
    if (cells_count(cells) < MAX(trigger->least, 1u))
        return false;
    if (trigger->least || trigger->when == WHEN_WAVE)
        cells = cells_of(cells_last(cells));
    const Cells origins = count_up(turn, index, cells);
    if (cells_any(origins))
        act(turn, index, origins);
    return cells_any(origins);
}

void triggers_note_clearing(Turn *turn, Cells cleared, int64_t points, DueEffects *due)
{
    Game *game = turn->game;
    const Triggers *triggers = &game->level->triggers;
    const int64_t extra = triggers_multiplier(triggers, game->counted) - MILLION;
    game_score(game, points / MILLION * extra + points % MILLION * extra / MILLION);
    for (int i = 0; i < triggers->count; i++)
        due->cleared[i] = of_its_sort(&triggers->items[i], &game->board, cleared);
}

static Cells things_hit(const DueEffects *due)
{
    Cells corners = CELLS_NONE;
    FOR_EACH_OF (plane, due->planes)
        corners |= due->hit[element_of_plane(plane)];
    return corners;
}

void triggers_after_wave(Turn *turn, const DueEffects *due, Cells made)
{
    const Game *game = turn->game;
    for (int i = 0; i < game->level->triggers.count && !turn->is_rush; i++) {
        const Trigger *trigger = &game->level->triggers.items[i];
        if (trigger->when != WHEN_MOVE && turn->wave >= trigger->from_wave)
            count_and_act(turn, i,
                          trigger->when == WHEN_MAKE  ? of_its_sort(trigger, &game->board, made)
                          : trigger->when == WHEN_HIT ? things_hit(due)
                                                      : due->cleared[i]);
    }
}

bool triggers_after_move(Turn *turn, Spot to)
{
    const Triggers *triggers = &turn->game->level->triggers;
    bool has_acted = false;
    for (int i = 0; i < triggers->count; i++)
        if (triggers->items[i].when == WHEN_MOVE)
            has_acted |= count_and_act(turn, i, cells_of(to));
    return has_acted;
}
