/* A move or a booster, and all that follows its waves. */
#include "modes/swap/swap.h"
#include "support/model/parts.h"

enum { GRANTED_MOVES = 5, RUSH_STRIPES = 5, RUSH_ROUNDS = 6 };

void model_start(Model *model, const Game *game, uint64_t seed, Sightings *sightings)
{
    const Board *pattern = &game->level->pattern;
    *model = (Model){
        .level = game->level,
        .end = pattern->rows * SIDE_MAX,
        .boosters = game->boosters,
        .before = *pattern,
        .engine = game,
        .sightings = sightings,
        .seed = seed,
    };
    model_take_deal(model, &game->board);
    require(model, model_has_swap(model), "the deal has no move");
    witness_compare_all(model, game);
}

static void burn_fuses(Model *model)
{
    witness_accept(model, BEAT_BURN);
    for (int spot = 0; spot < model->end; spot++)
        if (model->cell[spot].fuse && !model->memory[spot].is_recent &&
            --model->cell[spot].fuse == 0)
            model->ending = ENDING_FUSE;
}

static void fire_leftovers(Model *model)
{
    Spark spark = spark_none();
    for (int spot = 0; spot < model->end; spot++)
        spark.hit[spot] = is_special(model->cell[spot]) && !is_covered(model->cell[spot]);
    model->wave = 0;
    model_run_waves(model, spark);
}

/* Takes the engine's choice of up to `wanted` plain candies to stripe. Returns how many. */
static int stripe_candies(Model *model, int wanted)
{
    const Beat *beat = witness_accept(model, BEAT_CONVERT);
    const Board converted = beat ? beat_board(beat) : (Board){0};
    int plain = 0, striped = 0;
    for (int spot = 0; spot < model->end; spot++) {
        if (!is_plain(model->cell[spot]))
            continue;
        plain++;
        const Special special = board_get(&converted, (Spot)spot).special;
        if (is_striped(special)) {
            model->cell[spot].special = special;
            striped++;
        }
    }
    require(model, striped == MIN(wanted, plain), "the rush stripes %d of %d", striped, wanted);
    return striped;
}

static void sugar_rush(Model *model)
{
    int moves = tally_moves_left(model);
    const int per_round = MAX(RUSH_STRIPES, (moves + RUSH_ROUNDS - 1) / RUSH_ROUNDS);
    model->is_rushing = true;
    witness_accept(model, BEAT_RUSH);
    fire_leftovers(model);
    for (; moves > 0 && stripe_candies(model, MIN(moves, per_round)); moves -= per_round) {
        sight(model, "sugar rush");
        fire_leftovers(model);
    }
}

static void end_game(Model *model)
{
    const bool has_goal = model->level->goal_count || model->level->target_score;
    model->status = has_goal ? STATUS_LOST : STATUS_OVER;
    sight(model, status_names[model->status]);
}

/* Play cannot go on. Whether a hammer, switch or shuffle would save the game rests on draws that no
 * trace shows, so the model takes the engine's word for it; test_properties.c tries them all. */
static void stop(Model *model, Ending ending)
{
    const uint8_t *held = model->boosters.count;
    const bool may_be_saved = (ending == ENDING_MOVES || ending == ENDING_STUCK) &&
                              memcmp(held, &(Boosters){0}, sizeof(Boosters)) != 0;
    const bool must_be_saved =
        ending == ENDING_MOVES && held[BOOSTER_MOVES] && model_has_swap(model);
    model->ending = ending;
    sight(model, ending_names[ending]);
    if (must_be_saved || (may_be_saved && model->engine->status == STATUS_PLAYING))
        sight(model, "needs a booster");
    else
        end_game(model);
}

/* Pieces have been put in new places: a match goes at once, and without one they settle first. */
static void disturb(Model *model, Spark spark)
{
    if (!spark.is_pair && !model_is_restless(model)) {
        model_settle(model);
        spark = spark_none();
    }
    model_run_waves(model, spark);
}

static bool wins(Model *model)
{
    if (!tally_is_won(model))
        return false;
    model->status = STATUS_WON;
    sight(model, "won");
    sugar_rush(model);
    return true;
}

static void finish(Model *model, bool is_move)
{
    const Level *level = model->level;
    if (wins(model))
        return;
    if (is_move)
        burn_fuses(model);
    if (model->ending == ENDING_FUSE) {
        stop(model, ENDING_FUSE);
        return;
    }
    const bool has_acted = is_move && model_act(model);
    if ((is_move && model_trigger_on_move(model)) || has_acted) {
        disturb(model, spark_none());
        if (wins(model)) {
            sight(model, "won by an effect");
            return;
        }
    }
    if (level->move_limit && tally_moves_left(model) == 0)
        stop(model, ENDING_MOVES);
    else if (!model_has_swap(model) && !(level->shuffle && level->refill && model_shuffle(model)))
        stop(model, ENDING_STUCK);
}

static void exchange(Model *model, Move move, bool may_pair)
{
    grid_exchange(model, move.from, move.to);
    witness_compare_beat(model, witness_expect(model, BEAT_SWAP), "after the swap");
    const bool pairs = may_pair && is_pair(model->cell[move.from], model->cell[move.to]);
    disturb(model, (Spark){move.from, move.to, .is_pair = pairs});
}

static void play_swap(Model *model, Move move)
{
    model->moves_used++;
    exchange(model, move, true);
    if (model_move_belts(model)) {
        witness_compare_beat(model, witness_expect(model, BEAT_BELT), "after the belts");
        disturb(model, spark_none());
    }
}

static void use_booster(Model *model, Move move)
{
    sight(model, booster_names[move.booster]);
    model->boosters.count[move.booster]--;
    if (move.booster == BOOSTER_HAMMER) {
        Spark spark = spark_none();
        spark.hit[move.from] = true;
        model_run_waves(model, spark);
    } else if (move.booster == BOOSTER_SWITCH) {
        exchange(model, move, false);
    } else if (move.booster == BOOSTER_SHUFFLE) {
        model_shuffle(model);
    } else {
        witness_expect(model, BEAT_GRANT);
        model->moves_granted += GRANTED_MOVES;
    }
}

static void play(Model *model, Move move)
{
    const uint32_t limit = (uint32_t)model->level->time_limit * 1000;
    model->clock = MIN(move.clock, limit);
    if (limit && model->clock == limit) {
        stop(model, ENDING_TIME);
    } else if (move.kind == MOVE_WAIT) {
        if (model->ending)
            end_game(model);
    } else {
        model->ending = ENDING_NONE;
        (move.kind == MOVE_SWAP ? play_swap : use_booster)(model, move);
        finish(model, move.kind == MOVE_SWAP);
    }
}

static void begin(Model *model, const Game *game, Move move, Trace *trace)
{
    model->before = game->board;
    model->move = move;
    model->engine = game;
    model->trace = trace;
    model->beats_read = 0;
    model->wave = model->delivered = 0;
    memset(model->was_hit, false, sizeof model->was_hit);
    memset(model->acted_in_move, 0, sizeof model->acted_in_move);
    memset(model->memory, 0, sizeof model->memory);
    trace_reset(trace);
}

static void compare_at_end(Model *model)
{
    witness_compare_all(model, model->engine);
    require(model, model->beats_read == model->trace->count, "the trace goes on");
}

void model_play(Model *model, Game *game, Move move, Trace *trace)
{
    begin(model, game, move, trace);
    game_play(game, move, trace);
    play(model, move);
    compare_at_end(model);
}

void model_play_trick(Model *model, Game *game, Trace *trace)
{
    begin(model, game, (Move){.kind = MOVE_WAIT}, trace);
    swap_play_trick(game, trace);
    model_trick(model);
    disturb(model, spark_none());
    finish(model, false);
    compare_at_end(model);
}
