/* A wave: match, hit, apply, make, settle. */
#include "support/model/parts.h"

enum { WAVE_LIMIT = 100, RUSH_WAVE_LIMIT = 20, LAYER_SCORE = 100 };

static bool is_hit_from_beside(Named cell)
{
    return is_block(cell) || cell.ice || cell.piece == PIECE_DYNAMITE;
}

static void hit_matches(const Model *model, Wave *wave)
{
    for (int spot = 0; spot < model->end; spot++) {
        if (!wave->matches.match[spot])
            continue;
        wave->hit[spot] = true;
        for (Direction direction = 0; direction < (Direction)DIRECTION_COUNT; direction++) {
            const int next = grid_beside(spot, direction);
            if (is_hit_from_beside(grid_cell(model, next)))
                wave->hit[next] = true;
        }
    }
}

static void credit_layer(Model *model, NamedGoal type)
{
    tally_score(model, LAYER_SCORE);
    tally_count(model, type);
}

static bool peel(Model *model, uint8_t *layers, NamedGoal type)
{
    if (!*layers)
        return false;
    --*layers;
    credit_layer(model, type);
    return true;
}

static void cut_rope(Model *model, const Wave *wave, bool *rope, int other_side)
{
    if (*rope && other_side != NOWHERE && wave->hit[other_side]) {
        *rope = false;
        credit_layer(model, WANT_ROPE);
    }
}

static void clear_piece(Model *model, int spot)
{
    const Named cell = model->cell[spot];
    if (cell.piece == PIECE_CAKE || cell.piece == PIECE_EMPTY)
        return;
    grid_remove(model, spot);
    if (cell.piece == PIECE_EMBER)
        return;
    tally_score(model, tally_candy_score(model));
    model->counts.cleared += !model->is_rushing;
    if (cell.hue)
        tally_count(model, cell.hue);
    if (is_special(cell))
        tally_count(model, tally_goal_of_special(cell));
}

static void strike(Model *model, int spot)
{
    Named *cell = &model->cell[spot];
    if (peel(model, &cell->ice, WANT_ICE) || peel(model, &cell->chain, WANT_CHAIN) ||
        peel(model, &cell->frosting, WANT_FROSTING))
        return;
    if (cell->piece == PIECE_CHOCOLATE) {
        grid_remove(model, spot);
        credit_layer(model, WANT_CHOCOLATE);
        model->removed_chocolate = true;
        return;
    }
    peel(model, &cell->jelly, WANT_JELLY);
    clear_piece(model, spot);
}

static void apply_hit(Model *model, const Wave *wave, int spot)
{
    Named *cell = &model->cell[spot];
    cut_rope(model, wave, &cell->rope_right, grid_step(spot, 0, 1));
    cut_rope(model, wave, &cell->rope_down, grid_step(spot, 1, 0));
    strike(model, spot);
    if (wave->leaves_ember[spot] && is_empty(*cell)) {
        cell->piece = PIECE_EMBER;
        model->memory[spot].is_wide = wave->ember_is_wide[spot];
    }
}

/* What a match makes; an empty cell if nothing. */
static Named prize_of(const Model *model, const Matches *matches, int number)
{
    int across = 0, down = 0;
    bool crosses = false, has_square = false;
    Hue hue = HUE_NONE;
    for (int spot = 0; spot < model->end; spot++)
        if (matches->match[spot] == number) {
            hue = model->cell[spot].hue;
            across = MAX(across, matches->across[spot]);
            down = MAX(down, matches->down[spot]);
            crosses |= matches->across[spot] && matches->down[spot];
            has_square |= matches->starts_square[spot];
        }
    if (across >= 5 || down >= 5)
        return (Named){.piece = PIECE_RAINBOW};
    if (crosses)
        return (Named){PIECE_CANDY, hue, .special = SPECIAL_WRAPPED};
    if ((across == 4 || down == 4) && model->level->four_makes_dynamite)
        return (Named){.piece = PIECE_DYNAMITE};
    if (across == 4 || down == 4)
        return (Named){PIECE_CANDY, hue, .special = across == 4 ? SPECIAL_ROW : SPECIAL_COLUMN};
    if (has_square)
        return (Named){PIECE_CANDY, hue, .special = SPECIAL_FISH};
    return (Named){.piece = PIECE_EMPTY};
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

static void apply_and_make(Model *model, const Wave *wave, bool made[])
{
    Named prizes[SPOT_COUNT] = {0};
    for (int number = 1; number <= wave->matches.count; number++)
        prizes[number] = prize_of(model, &wave->matches, number);
    for (int spot = 0; spot < model->end; spot++)
        if (wave->hit[spot])
            apply_hit(model, wave, spot);
    for (int number = 1; model->level->specials && number <= wave->matches.count; number++) {
        const Named prize = prizes[number];
        const int spot = place_for_prize(model, wave, number);
        if (is_empty(prize) || spot == NOWHERE)
            continue;
        made[spot] = true;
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
    memcpy(wave.hit, spark->hit, sizeof wave.hit);
    model->wave++;
    model->counts.waves += !model->is_rushing;
    model_find_matches(model, &wave.matches);

    const Beat *start = witness_expect(model, BEAT_WAVE);
    require(model, start->count == model->wave, "wave %d is numbered %d", model->wave,
            start->count);
    wave.blasts = start + 1;
    while (witness_accept(model, BEAT_CONVERT) || witness_accept(model, BEAT_FIRE))
        wave.blast_count++;

    hit_matches(model, &wave);
    if (spark->is_pair)
        model_fire_pair(model, &wave);
    model_fire_all(model, &wave);
    bool made[SPOT_COUNT] = {0};
    apply_and_make(model, &wave, made);

    const Beat *clear = witness_expect(model, BEAT_CLEAR);
    witness_compare(model, &clear->game, "after the hits");
    witness_compare_cells(model, wave.hit, clear->cells, "hit");
    witness_compare_cells(model, made, clear->made, "made");
    model_settle(model);
}

static bool is_restless(const Model *model)
{
    return model_has_match(model) || grid_count(model, PIECE_EMBER);
}

static void stop_endless_waves(Model *model)
{
    sight(model, "wave limit");
    for (int spot = 0; spot < model->end; spot++)
        if (model->cell[spot].piece == PIECE_EMBER)
            grid_remove(model, spot);
    model_settle(model);
    model_recolour(model);
}

Spark spark_none(void)
{
    return (Spark){.from = NOWHERE, .to = NOWHERE};
}

void model_run_waves(Model *model, Spark spark)
{
    bool is_lit = spark.is_pair || memchr(spark.hit, true, sizeof spark.hit);
    for (; is_lit || is_restless(model); is_lit = false, spark = spark_none()) {
        if (model->wave >= (model->is_rushing ? RUSH_WAVE_LIMIT : WAVE_LIMIT)) {
            stop_endless_waves(model);
            return;
        }
        play_wave(model, &spark);
    }
}
