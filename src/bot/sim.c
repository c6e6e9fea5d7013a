#include "bot/sim.h"

#include <pthread.h>

#include "base/memory.h"
#include "base/parallel.h"
#include "game/duel.h"
#include "game/goals.h"
#include "game/mode.h"

enum { BATCH_MAX = 64, BATCHES_PER_JOB = 32 };
enum { PLAY_ON_MOVES = 40 };                  /* or the level's limit again, if that is more */
#define RIVAL_SEED_OFFSET (UINT64_C(1) << 63) /* so that equal bots do not think alike */

typedef struct {
    int64_t score;
    Work work;
    uint64_t legal_moves;
    int moves, stars;
    int seconds_left; /* -1 with no clock */
    GameCounts counts;
    Ending ending;
    bool first_won;
} Outcome;

/* What more is noted of a studied game. */
typedef struct {
    bool is_loss;
    Loss loss;
    int moves_to_win; /* 0 if it never got there */
    int moves_past_limit;
} Study;

typedef struct {
    const Level *level;
    const Level *longer; /* the same with later limits, to play on in */
    const SimPlan *plan;
    uint64_t batch_size;
    pthread_mutex_t lock; /* over the result */
    SimResult *result;
} Sim;

/* One game */

static uint64_t deal_seed(const Level *level, uint64_t seed)
{
    return level->has_seed ? level->seed : seed;
}

static void deal(SimGame *run, const Level *level, const SimPlan *plan, uint64_t seed)
{
    run->bot = bot_for_measuring(plan->bot, level, seed);
    run->seed = seed;
    run->legal_moves = 0;
    game_start(&run->game, level, deal_seed(level, seed), (Boosters){0});
    run->rival.work = 0;
    if (level->mode->has_rival) {
        run->rival = bot_for_measuring(sim_rival(level, plan), level, seed + RIVAL_SEED_OFFSET);
        duel_let_open(&run->game, duel_opener(seed));
    }
}

static Work work_done(const SimGame *run)
{
    return run->bot.work + run->rival.work;
}

static bool goes_on(const SimGame *run, const SimPlan *plan)
{
    return run->game.status == STATUS_PLAYING && run->game.moves_used < plan->max_moves &&
           (!plan->max_work || work_done(run) < plan->max_work);
}

static Move play_move(SimGame *run)
{
    Bot *mover = run->game.duel.turn == SIDE_PLAYER ? &run->bot : &run->rival;
    const Move move = bot_choose(mover, &run->game);
    run->legal_moves += mover->choices;
    game_play(&run->game, move, NULL);
    return move;
}

static Outcome outcome_of(const SimGame *run)
{
    const Game *game = &run->game;
    return (Outcome){
        .score = game->score,
        .work = work_done(run) + work_of_deal(game),
        .legal_moves = run->legal_moves,
        .moves = game->moves_used,
        .stars = game_stars(game, false),
        .seconds_left = level_is_timed(game->level) ? (int)game_milliseconds_left(game) / 1000 : -1,
        .counts = game->counts,
        .ending = game->ending,
        .first_won = game->level->mode->has_rival && duel_first_won(game),
    };
}

static Outcome play_out(SimGame *run, const SimPlan *plan)
{
    while (goes_on(run, plan))
        play_move(run);
    return outcome_of(run);
}

/* Studying one */

/* A record's seed says who opens a duel, so a game with the seats changed cannot be shown
 * as one. */
static bool is_loss(const SimGame *run)
{
    const Game *game = &run->game;
    const Level *level = game->level;
    if (level->mode->has_rival && game->duel.first != duel_opener(deal_seed(level, run->seed)))
        return false;
    return game->status != STATUS_WON && level_has_goal(level);
}

/* Returns the moves that the game has then taken, or 0 if it ended first. A round of blitz goes on
 * after its goals are met. */
static int play_to_goals(SimGame *run, const SimPlan *plan)
{
    while (goes_on(run, plan)) {
        play_move(run);
        if (run->game.status == STATUS_WON || goals_met(&run->game))
            return run->game.moves_used;
    }
    return 0;
}

static Level with_later_limits(const Level *level)
{
    Level longer = *level;
    const int more = MAX(level->move_limit, PLAY_ON_MOVES);
    longer.move_limit += level->move_limit ? more : 0;
    longer.time_limit +=
        level_is_timed(level) ? more * (int)game_bot_milliseconds(level) / 1000 : 0;
    return longer;
}

/* Takes up a game that only a limit ended, and returns whether it was one. */
static bool lift_limits(Game *game, const Level *longer)
{
    if (game->ending != ENDING_MOVES && game->ending != ENDING_TIME)
        return false;
    game->level = longer;
    game->status = STATUS_PLAYING;
    game->ending = ENDING_NONE;
    return !game_resume(game);
}

static Outcome play_and_study(SimGame *run, const Sim *sim, Study *study)
{
    Game *game = &run->game;
    tasks_left(game, run->dealt);
    const int moves_to_win = play_to_goals(run, sim->plan);
    const Outcome outcome = play_out(run, sim->plan);
    *study = (Study){is_loss(run), .moves_to_win = outcome.stars ? moves_to_win : 0};
    if (!study->is_loss)
        return outcome;
    study->loss = loss_of(game, run->dealt, run->seed);
    if (lift_limits(game, sim->longer))
        study->moves_to_win = play_to_goals(run, sim->plan);
    study->moves_past_limit = game->moves_used - outcome.moves;
    return outcome;
}

/* Many games */

static void add_outcome(SimResult *result, const Outcome *outcome)
{
    result->games++;
    result->first_wins += outcome->first_won;
    result->moves += (uint64_t)outcome->moves;
    result->legal_moves += outcome->legal_moves;
    result->waves += outcome->counts.waves;
    result->cleared += outcome->counts.cleared;
    result->shuffles += outcome->counts.shuffles;
    result->work += outcome->work;
    result->stars[outcome->stars]++;
    result->best_score = MAX(result->best_score, outcome->score);
    histogram_add(&result->scores, outcome->score);
    if (outcome->stars) {
        result->wins++;
        histogram_add(&result->winning_scores, outcome->score);
        histogram_add(&result->winning_moves, outcome->moves);
        if (outcome->seconds_left >= 0)
            histogram_add(&result->winning_seconds, outcome->seconds_left);
    } else {
        result->endings[outcome->ending]++;
    }
}

static void add_study(SimResult *result, const Study *study)
{
    result->studied_games++;
    result->moves_past_limit += (uint64_t)study->moves_past_limit;
    if (study->moves_to_win)
        histogram_add(&result->moves_to_win, study->moves_to_win);
    if (study->is_loss) {
        losses_add(&result->losses, &study->loss);
        result->near_misses += study->moves_to_win && study->moves_past_limit <= NEAR_MISS_MOVES;
    }
}

static void play_batch(void *context, uint64_t batch)
{
    Sim *sim = context;
    const SimPlan *plan = sim->plan;
    const uint64_t first = batch * sim->batch_size;
    const uint64_t count = MIN(sim->batch_size, plan->games - first);
    Outcome outcomes[BATCH_MAX];
    Study studies[BATCH_MAX];
    uint64_t studied = 0;
    for (uint64_t i = 0; i < count; i++) {
        SimGame run;
        deal(&run, sim->level, plan, plan->first_seed + first + i);
        outcomes[i] = first + i < plan->studied_games
                          ? play_and_study(&run, sim, &studies[studied++])
                          : play_out(&run, plan);
    }

    pthread_mutex_lock(&sim->lock);
    for (uint64_t i = 0; i < count; i++)
        add_outcome(sim->result, &outcomes[i]);
    for (uint64_t i = 0; i < studied; i++)
        add_study(sim->result, &studies[i]);
    if (plan->on_progress)
        plan->on_progress(plan->context, count);
    pthread_mutex_unlock(&sim->lock);
}

void sim_run(const Level *level, const SimPlan *plan, SimResult *result)
{
    /* Large enough that threads seldom meet at the lock, small enough that they end together. */
    const uint64_t share = plan->games / (BATCHES_PER_JOB * (uint64_t)MAX(plan->jobs, 1));
    const Level longer = with_later_limits(level);
    Sim sim = {level, &longer, plan, CLAMP(share, 1, BATCH_MAX), PTHREAD_MUTEX_INITIALIZER, result};
    parallel_for(plan->jobs, (plan->games + sim.batch_size - 1) / sim.batch_size, play_batch, &sim);
    pthread_mutex_destroy(&sim.lock);
}

uint64_t sim_replay(const Level *level, const SimPlan *plan, uint64_t seed, MoveList *line)
{
    SimGame run;
    deal(&run, level, plan, seed);
    while (goes_on(&run, plan))
        *LIST_APPEND(line) = play_move(&run);
    return deal_seed(level, seed);
}

static void add_sample(SimResult *result, const SimGame *run)
{
    const Outcome outcome = outcome_of(run);
    add_outcome(result, &outcome);
    if (is_loss(run)) {
        const Loss loss = loss_of(&run->game, run->dealt, run->seed);
        losses_add(&result->losses, &loss);
    }
}

bool sim_sample_step(const Level *level, SimGame *run, SimResult *result)
{
    const SimPlan plan = {.bot = level_bot(level),
                          .max_moves = SIM_MOVES_DEFAULT,
                          .max_work = 250 * WORK_PER_MILLISECOND,
                          .rival = level_rival_bot(level)};
    if (!run->is_on) {
        deal(run, level, &plan, 1 + result->games);
        tasks_left(&run->game, run->dealt);
        run->is_on = true;
    } else if (goes_on(run, &plan)) {
        play_move(run);
    } else {
        add_sample(result, run);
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
