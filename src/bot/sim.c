#include "bot/sim.h"

#include <math.h>
#include <pthread.h>

#include "base/parallel.h"

enum { BATCH_MAX = 64, BATCHES_PER_JOB = 32 };

typedef struct {
    int64_t score;
    Work work;
    uint64_t legal_moves;
    int moves;
    GameCounts counts;
    bool won;
    Ending ending;
} Outcome;

typedef struct {
    const Level *level;
    const SimPlan *plan;
    uint64_t batch_size;
    pthread_mutex_t lock; /* over the result */
    SimResult *result;
} Sim;

static void deal(SimGame *run, const Level *level, const SimPlan *plan, uint64_t seed)
{
    run->bot = bot_for_measuring(bot_spec(plan->bot), level, seed);
    run->legal_moves = 0;
    game_start(&run->game, level, level->has_seed ? level->seed : seed, (Boosters){0});
}

/* Returns false, with no move made, once the game is at its end. */
static bool play_move(SimGame *run, const SimPlan *plan)
{
    if (run->game.status != STATUS_PLAYING || run->game.moves_used >= plan->max_moves ||
        (plan->max_work && run->bot.work >= plan->max_work))
        return false;
    const Move move = bot_choose(&run->bot, &run->game);
    run->legal_moves += run->bot.choices;
    game_play(&run->game, move, NULL);
    return true;
}

static Outcome outcome_of(const SimGame *run)
{
    const Game *game = &run->game;
    return (Outcome){
        .score = game->score,
        .work = run->bot.work + work_of_deal(game),
        .legal_moves = run->legal_moves,
        .moves = game->moves_used,
        .counts = game->counts,
        .won = game->status == STATUS_WON,
        .ending = game->ending,
    };
}

static Outcome play_game(const Level *level, const SimPlan *plan, uint64_t seed)
{
    SimGame run;
    deal(&run, level, plan, seed);
    while (play_move(&run, plan))
        continue;
    return outcome_of(&run);
}

static void add_outcome(SimResult *result, const Outcome *outcome)
{
    result->games++;
    result->moves += (uint64_t)outcome->moves;
    result->legal_moves += outcome->legal_moves;
    result->waves += outcome->counts.waves;
    result->cleared += outcome->counts.cleared;
    result->shuffles += outcome->counts.shuffles;
    result->work += outcome->work;
    histogram_add(&result->scores, outcome->score);
    if (outcome->won) {
        result->wins++;
        histogram_add(&result->winning_scores, outcome->score);
        histogram_add(&result->winning_moves, outcome->moves);
    } else {
        result->endings[outcome->ending]++;
    }
}

static void play_batch(void *context, uint64_t batch)
{
    Sim *sim = context;
    const SimPlan *plan = sim->plan;
    const uint64_t first = batch * sim->batch_size;
    const uint64_t count = MIN(sim->batch_size, plan->games - first);
    Outcome outcomes[BATCH_MAX];
    for (uint64_t i = 0; i < count; i++)
        outcomes[i] = play_game(sim->level, plan, plan->first_seed + first + i);

    pthread_mutex_lock(&sim->lock);
    for (uint64_t i = 0; i < count; i++)
        add_outcome(sim->result, &outcomes[i]);
    if (plan->on_progress)
        plan->on_progress(plan->context, count);
    pthread_mutex_unlock(&sim->lock);
}

void sim_run(const Level *level, const SimPlan *plan, SimResult *result)
{
    /* Large enough that threads seldom meet at the lock, small enough that they end together. */
    const uint64_t share = plan->games / (BATCHES_PER_JOB * (uint64_t)MAX(plan->jobs, 1));
    Sim sim = {level, plan, CLAMP(share, 1, BATCH_MAX), PTHREAD_MUTEX_INITIALIZER, result};
    parallel_for(plan->jobs, (plan->games + sim.batch_size - 1) / sim.batch_size, play_batch, &sim);
    pthread_mutex_destroy(&sim.lock);
}

bool sim_sample_step(const Level *level, SimGame *run, SimResult *result)
{
    const SimPlan plan = {.bot = level_bot(level),
                          .max_moves = SIM_MOVES_DEFAULT,
                          .max_work = 250 * WORK_PER_MILLISECOND};
    if (!run->is_on) {
        deal(run, level, &plan, 1 + result->games);
        run->is_on = true;
    } else if (!play_move(run, &plan)) {
        const Outcome outcome = outcome_of(run);
        add_outcome(result, &outcome);
        run->is_on = false;
    }
    return run->is_on;
}

void sim_sample(const Level *level, uint64_t games, SimResult *result)
{
    SimGame run = {0};
    for (uint64_t i = 0; i < games; i++)
        while (sim_sample_step(level, &run, result))
            continue;
}

double sim_win_rate(const SimResult *result)
{
    return (double)result->wins / (double)MAX(result->games, 1);
}

double sim_per_move(const SimResult *result, uint64_t total)
{
    return (double)total / (double)MAX(result->moves, 1);
}

Ending sim_usual_ending(const SimResult *result)
{
    unsigned usual = 0;
    for (unsigned ending = 1; ending < ENDING_COUNT; ending++)
        if (result->endings[ending] > result->endings[usual])
            usual = ending;
    return (Ending)usual;
}

const char *sim_ending_name(Ending ending)
{
    return ending ? ending_names[ending] : "cut short";
}

Interval sim_win_interval(const SimResult *result, double sigmas)
{
    const double games = (double)MAX(result->games, 1), rate = sim_win_rate(result);
    const double weight = sigmas * sigmas / games;
    const double centre = (rate + weight / 2) / (1 + weight);
    const double reach = sqrt(weight * rate * (1 - rate) + weight * weight / 4) / (1 + weight);
    return (Interval){result->wins ? centre - reach : 0,
                      result->wins < result->games ? centre + reach : 1};
}

void sim_free(SimResult *result)
{
    histogram_free(&result->scores);
    histogram_free(&result->winning_scores);
    histogram_free(&result->winning_moves);
    *result = (SimResult){0};
}
