/* A wave: match, hit, apply, make, settle. */
#include "support/model/parts.h"

enum { WAVE_LIMIT = 100, RUSH_WAVE_LIMIT = 20 };

/* What a match makes; an empty cell if nothing. */
static Cell prize_of(const Model *model, const Matches *matches, int number)
{
    int across = 0, down = 0;
    bool crosses = false, has_square = false;
    Hue hue = HUE_NONE;
    for (int spot = 0; spot < model->end; spot++)
        if (matches->match[spot] == number) {
            hue = hue ? hue : model->cell[spot].hue;
            across = MAX(across, matches->across[spot]);
            down = MAX(down, matches->down[spot]);
            crosses |= matches->across[spot] && matches->down[spot];
            has_square |= matches->starts_square[spot];
        }
    if (!hue)
        return CELL_EMPTY;
    if (across >= 5 || down >= 5)
        return (Cell){.piece = PIECE_RAINBOW};
    if (crosses)
        return (Cell){PIECE_CANDY, hue, .special = SPECIAL_WRAPPED};
    if ((across == 4 || down == 4) && model->level->four_makes_dynamite)
        return (Cell){.piece = PIECE_DYNAMITE};
    if (across == 4 || down == 4)
        return (Cell){PIECE_CANDY, hue, .special = across == 4 ? SPECIAL_ROW : SPECIAL_COLUMN};
    if (has_square)
        return (Cell){PIECE_CANDY, hue, .special = SPECIAL_FISH};
    return (Cell){.piece = PIECE_EMPTY};
}

static int place_for_prize(const Model *model, const Wave *wave, int number)
{
    const Matches *matches = &wave->matches;
    int best = NOWHERE, best_rank = 0;
    for (int spot = 0; spot < model->end; spot++) {
        const bool is_swapped = spot == wave->from || spot == wave->to;
        const int rank = is_swapped ? 2 : matches->across[spot] && matches->down[spot];
        if (matches->match[spot] == number && is_empty(model->cell[spot]) && rank >= best_rank) {
            best = spot;
            best_rank = rank;
        }
    }
    return best;
}

static void apply_and_make(Model *model, const Wave *wave, Fates *fates, bool cleared[],
                           bool made[])
{
    Cell prizes[SPOT_COUNT] = {0};
    for (int number = 1; number <= wave->matches.count; number++)
        prizes[number] = prize_of(model, &wave->matches, number);
    Hue stood[SPOT_COUNT] = {0};
    for (int spot = 0; spot < model->end; spot++)
        stood[spot] = model->cell[spot].hue;
    model_apply_hits(model, wave, fates, cleared);
    for (int number = 1; model->level->specials && number <= wave->matches.count; number++) {
        Cell prize = prizes[number];
        const int spot = place_for_prize(model, wave, number);
        if (is_empty(prize) || spot == NOWHERE)
            continue;
        made[spot] = true;
        if (prize.hue && stood[spot])
            prize.hue = stood[spot];
        model->cell[spot] = with_piece(model->cell[spot], prize);
        tally_score(model, prize.piece == PIECE_RAINBOW       ? 300
                           : prize.special == SPECIAL_WRAPPED ? 200
                           : prize.special                    ? 100
                                                              : 0);
    }
}

static void play_wave(Model *model, const Spark *spark)
{
    Wave wave = {.from = spark->from, .to = spark->to};
    for (int spot = 0; spot < model->end; spot++)
        wave.blasted[spot] = spark->hit[spot] || model_will_strike(model, spot);
    model_forget_strikes(model);
    model->wave++;
    model->counts.waves += !model->is_rushing;
    model_find_matches(model, &wave.matches);

    const Beat *start = witness_expect(model, BEAT_WAVE);
    require(model, start->count == model->wave, "wave %d is numbered %d", model->wave,
            start->count);
    wave.blasts = start + 1;
    while (witness_accept(model, BEAT_CONVERT) || witness_accept(model, BEAT_FIRE))
        wave.blast_count++;

    if (spark->is_pair)
        model_fire_pair(model, &wave);
    model_fire_all(model, &wave);
    bool hit[SPOT_COUNT] = {0}, cleared[SPOT_COUNT] = {0}, made[SPOT_COUNT] = {0};
    for (int spot = 0; spot < model->end; spot++)
        hit[spot] = wave_hits(model, &wave, spot);
    Cell taken[SPOT_COUNT] = {0};
    for (int spot = 0; spot < model->end; spot++) {
        const Cell cell = model->cell[spot];
        const bool can_go = cell.hue || cell.piece == PIECE_RAINBOW || cell.piece == PIECE_DYNAMITE;
        if (hit[spot] && can_go && !is_covered(cell))
            taken[spot] = cell;
    }
    Fates fates;
    apply_and_make(model, &wave, &fates, cleared, made);
    model_multiply(model, taken);

    const Beat *clear = witness_expect(model, BEAT_CLEAR);
    witness_compare_beat(model, clear, "after the hits");
    witness_compare_cells(model, hit, clear->cells, "hit");
    witness_compare_cells(model, made, clear->made, "made");
    model_unearth(model, &fates);
    model_spread_floors(model, cleared);
    model_react(model, &fates);
    model_trigger_on_wave(model, taken, made, &fates);
    model_settle(model);
}

bool model_is_restless(const Model *model)
{
    return model_has_match(model) || grid_count(model, PIECE_EMBER) || model_has_strikes(model);
}

static void stop_endless_waves(Model *model)
{
    sight(model, "wave limit");
    for (int spot = 0; spot < model->end; spot++)
        if (model->cell[spot].piece == PIECE_EMBER)
            grid_remove(model, spot);
    model_settle(model);
    model_forget_strikes(model);
    model_recolour(model);
}

Spark spark_none(void)
{
    return (Spark){.from = NOWHERE, .to = NOWHERE};
}

void model_run_waves(Model *model, Spark spark)
{
    bool is_lit = spark.is_pair || memchr(spark.hit, true, sizeof spark.hit);
    for (; is_lit || model_is_restless(model); is_lit = false, spark = spark_none()) {
        if (model->wave >= (model->is_rushing ? RUSH_WAVE_LIMIT : WAVE_LIMIT)) {
            stop_endless_waves(model);
            return;
        }
        play_wave(model, &spark);
    }
}
