#include "expedition/trials.h"

#include <pthread.h>
#include <string.h>

#include "base/parallel.h"
#include "bot/bot.h"
#include "game/goals.h"

const char *const pick_names[] = {"none", "random", "best"};

enum { WHOLE = 1000, REACH_MAX = 4 * WHOLE, CHARM_GAMES = 10, ROUTE_GAMES = 6 };

/* A peril is worth its rare charms while the bot wins it with a third of its moves to spare. */
enum { SAFE_REACH = 1500 };

/* Judging */

/* The mean share of the target and of each goal that a game has met since `dealt`. */
static int64_t share_met(const Game *dealt, const Game *game)
{
    const int64_t target = game->level->target_score;
    int64_t sum = target ? MIN(game->score, target) * WHOLE / target : 0;
    for (int goal = 0; goal < game->level->goal_count; goal++) {
        const int all = MAX(goal_left(dealt, goal), 1);
        sum += MAX(all - goal_left(game, goal), 0) * (int64_t)WHOLE / all;
    }
    return sum / MAX(game->level->goal_count + (target > 0), 1);
}

int trials_reach(const Level *level, uint64_t first_seed, int games)
{
    int64_t sum = 0;
    for (int i = 0; i < games; i++) {
        Bot bot = bot_new(BOT_GREEDY, first_seed + (uint64_t)i);
        Game dealt;
        game_start(&dealt, level, first_seed + (uint64_t)i, (Boosters){0});
        Game game = dealt;
        while (game.status == STATUS_PLAYING)
            game_play(&game, bot_choose(&bot, &game), NULL);
        sum += game.status != STATUS_WON
                   ? share_met(&dealt, &game)
                   : MIN(WHOLE + WHOLE * game_moves_left(&game) / game.moves_used, REACH_MAX);
    }
    return (int)(sum / games);
}

static int best_way(const Journey *journey, Rng *rng)
{
    Route routes[ROUTE_COUNT];
    int reach[ROUTE_COUNT];
    journey_routes(journey, routes);
    for (int way = 0; way < ROUTE_COUNT; way++) {
        Level level;
        journey_level(journey, journey->leg_count, routes[way], &level);
        reach[way] = trials_reach(&level, rng_next(rng), ROUTE_GAMES);
    }
    return reach[1] > (routes[1].peril == NO_PERIL ? reach[0] : MIN(reach[0], SAFE_REACH));
}

/* Each is tried on a board of the stage before the last, where a build must have come good. */
static int best_charm(const Journey *journey, const int offer[], int count, Rng *rng)
{
    const Expedition *expedition = journey->expedition;
    const int stage = expedition->stages.count - 2;
    const Route route = {__builtin_ctzll(expedition->stages.items[stage].boards), NO_PERIL, 0};
    const uint64_t seed = rng_next(rng);
    const Change *charms[STAGE_MAX];
    const int held = journey_charms(journey, journey->leg_count, charms);
    int best = NO_CHARM, furthest = -1;
    for (int i = 0; i < count; i++) {
        Level level;
        charms[held] = &expedition->charms.items[offer[i]];
        journey_level_with(journey, stage, route, charms, held + 1, &level);
        const int reach = trials_reach(&level, seed, CHARM_GAMES);
        best = reach > furthest ? offer[i] : best;
        furthest = MAX(furthest, reach);
    }
    return best;
}

/* Playing */

static int pick_charm(const Journey *journey, Pick pick, Rng *rng)
{
    int offer[OFFER_MAX];
    const int count = journey_offer(journey, offer);
    if (pick == PICK_NONE || !count)
        return NO_CHARM;
    return pick == PICK_RANDOM ? offer[rng_below(rng, (unsigned)count)]
                               : best_charm(journey, offer, count, rng);
}

static void play_board(Journey *journey, BotSpec spec)
{
    const Leg *leg = &journey->legs[journey->leg_count - 1];
    Level level;
    journey_level(journey, journey_stage(journey), leg->route, &level);
    Game game;
    journey_replay(leg, &level, &game);
    Bot bot = bot_of(spec, leg->route.deal);
    while (game.status == STATUS_PLAYING) {
        const Move move = bot_choose(&bot, &game);
        game_play(&game, move, NULL);
        journey_note_move(journey, move, &game);
    }
}

void trials_play(Journey *journey, BotSpec bot, Pick pick)
{
    Rng rng = rng_seeded(~journey->seed);
    while (journey->phase == JOURNEY_AT_FORK) {
        journey_take_route(journey, pick == PICK_BEST ? best_way(journey, &rng)
                                                      : (int)rng_below(&rng, ROUTE_COUNT));
        play_board(journey, bot);
        if (journey->phase == JOURNEY_AT_CHARMS)
            journey_take_charm(journey, pick_charm(journey, pick, &rng));
    }
}

/* Adding up */

typedef struct {
    const Expedition *expedition;
    const TrialPlan *plan;
    pthread_mutex_t lock;
    TrialResult result;
} Run;

static void count(TrialCount *counts, int index, bool is_won)
{
    if (index < 0)
        return;
    counts[index].taken++;
    counts[index].won += is_won;
}

static void count_build(const Journey *journey, TrialResult *result)
{
    const Changes *all = &journey->expedition->charms;
    const Change *held[STAGE_MAX];
    const int held_count = journey_charms(journey, STAGE_MAX, held);
    int build = NO_CHARM, most = BUILD_LEAST - 1;
    for (int i = 0; i < all->count; i++) {
        int alike = 0;
        for (int each = 0; each < held_count; each++)
            alike += *held[each]->family && strcmp(held[each]->family, all->items[i].family) == 0;
        build = alike > most ? i : build;
        most = MAX(most, alike);
    }
    if (build != NO_CHARM)
        result->builds[build]++;
}

static void count_journey(const Journey *journey, TrialResult *result)
{
    const bool is_won = journey->phase == JOURNEY_WON;
    result->games++;
    result->wins += is_won;
    for (int stage = 0; stage < journey->leg_count; stage++) {
        const Leg *leg = &journey->legs[stage];
        const bool has_passed = is_won || stage + 1 < journey->leg_count;
        count(result->stages, stage, has_passed);
        count(result->boards, leg->route.board, has_passed);
        count(result->perils, leg->route.peril, has_passed);
        count(result->charms, leg->charm, is_won);
    }
    if (is_won)
        count_build(journey, result);
}

static void run_one(void *context, uint64_t index)
{
    Run *run = context;
    const TrialPlan *plan = run->plan;
    Journey journey = {run->expedition, plan->first_seed + index, .rank = plan->rank};
    trials_play(&journey, plan->bot, plan->pick);
    pthread_mutex_lock(&run->lock);
    count_journey(&journey, &run->result);
    if (plan->on_progress)
        plan->on_progress(plan->context, 1);
    pthread_mutex_unlock(&run->lock);
    journey_free(&journey);
}

TrialResult trials_run(const Expedition *expedition, const TrialPlan *plan)
{
    Run run = {expedition, plan, .lock = PTHREAD_MUTEX_INITIALIZER};
    parallel_for(plan->jobs, plan->games, run_one, &run);
    return run.result;
}
