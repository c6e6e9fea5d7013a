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

static Outcome play_game(const Level *level, const SimPlan *plan, uint64_t seed)
{
    Game game;
    Bot bot = bot_new(plan->bot, seed);
    uint64_t legal_moves = 0;
    const bool is_fixed = plan->keeps_level_seed && level->has_seed;
    game_start(&game, level, is_fixed ? level->seed : seed, (Boosters){0});
    while (game.status == STATUS_PLAYING && game.moves_used < plan->max_moves &&
           (!plan->max_work || bot.work < plan->max_work)) {
        const Move move = bot_choose(&bot, &game);
        legal_moves += bot.choices;
        game_play(&game, move, NULL);
    }
    return (Outcome){
        .score = game.score,
        .work = bot.work + work_of_deal(&game),
        .legal_moves = legal_moves,
        .moves = game.moves_used,
        .counts = game.counts,
        .won = game.status == STATUS_WON,
        .ending = game.ending,
    };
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
    /* Large enough that threads seldom meet at the lock, and small enough that they end together.
     */
    const uint64_t share = plan->games / (BATCHES_PER_JOB * (uint64_t)MAX(plan->jobs, 1));
    Sim sim = {level, plan, CLAMP(share, 1, BATCH_MAX), PTHREAD_MUTEX_INITIALIZER, result};
    parallel_for(plan->jobs, (plan->games + sim.batch_size - 1) / sim.batch_size, play_batch, &sim);
    pthread_mutex_destroy(&sim.lock);
}

void sim_sample(const Level *level, uint64_t games, SimResult *result)
{
    const SimPlan plan = {.bot = BOT_GREEDY,
                          .first_seed = 1 + result->games,
                          .games = games,
                          .max_moves = SIM_MOVES_DEFAULT,
                          .max_work = 250 * WORK_PER_MILLISECOND,
                          .jobs = 1,
                          .keeps_level_seed = true};
    sim_run(level, &plan, result);
}

double sim_win_rate(const SimResult *result)
{
    return (double)result->wins / (double)MAX(result->games, 1);
}

double sim_per_move(const SimResult *result, uint64_t total)
{
    return (double)total / (double)MAX(result->moves, 1);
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
