/* The rules and the bots on one core, in processor time: speeds, the longest thought, and a
 * signature of all the games played, which a change that only speeds things up must not move. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <time.h>

#include "base/text.h"
#include "bot/fair.h"
#include "bot/hint.h"
#include "bot/sim.h"
#include "bot/solve.h"
#include "format/pack_json.h"
#include "game/trace.h"
#include "support/workloads.h"

enum { THOUGHTS = 6 };

static double milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

/* The games are the same on every machine, since `cleared` and `work` count no time. */
static double moves_per_second(const Level *level, BotKind bot, uint64_t effort,
                               uint64_t *signature)
{
    SimResult result = {0};
    SimPlan plan = {bot_spec(bot), .games = 1, .max_moves = bot == BOT_RANDOM ? 500 : 20,
                    .jobs = 1};
    const double start = milliseconds();
    for (; result.cleared / 8 + result.moves + (uint64_t)result.work < effort;
         plan.games = 1 + result.games / 8) {
        plan.first_seed = 1 + result.games;
        sim_run(level, &plan, &result);
    }
    const double pace = 1000 * (double)result.moves / (milliseconds() - start);
    const uint64_t facts[] = {result.wins, result.moves, result.cleared, result.scores.sum_low};
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        *signature = rng_seeded(*signature ^ facts[i]).state;
    sim_free(&result);
    return pace;
}

/* The slowest of a few of each, in milliseconds. */
typedef struct {
    double fair_deal, hint, traced_move;
} Thoughts;

static void time_since(double *slowest, double start)
{
    *slowest = fmax(*slowest, milliseconds() - start);
}

static Thoughts think(const Level *level)
{
    Thoughts slowest = {0};
    for (uint64_t round = 0; round < THOUGHTS; round++) {
        MoveList line = {0};
        uint64_t seed = 1000 * round;
        double start = milliseconds();
        fair_deal(level, &seed, &line);
        time_since(&slowest.fair_deal, start);
        free(line.items);

        Game game;
        Move move;
        game_start(&game, level, seed, (Boosters){0});
        start = milliseconds();
        if (!hint_move(&game, &move))
            continue;
        time_since(&slowest.hint, start);

        Trace trace = {0};
        start = milliseconds();
        game_play(&game, move, &trace);
        time_since(&slowest.traced_move, start);
        trace_free(&trace);
    }
    return slowest;
}

static void report(const Level *level, uint64_t *signature)
{
    printf("%-18s", level->id);
    static const BotKind bots[] = {BOT_RANDOM, BOT_GREEDY, BOT_SEARCH};
    for (size_t i = 0; i < COUNT_OF(bots); i++)
        printf(" %9.0f", moves_per_second(level, bots[i], 1500000, signature));
    const Thoughts slowest = think(level);
    printf("   %9.1f %6.1f %11.2f\n", slowest.fair_deal, slowest.hint, slowest.traced_move);
    fflush(stdout);
}

int main(void)
{
    text_init();
    Pack pack;
    Errors errors = {0};
    if (!pack_load(&pack, WORKLOAD_LEVELS, &errors)) {
        errors_print(&errors, stderr);
        return 1;
    }
    printf("%-18s %29s   %28s\n", "", "moves a second", "slowest, in ms");
    printf("%-18s %9s %9s %9s   %9s %6s %11s\n", "level", "random", "greedy", "search", "fair deal",
           "hint", "traced move");
    uint64_t signature = 0;
    for (size_t i = 0; i < pack.count; i++) {
        const Level level = pack_level(&pack, i);
        report(&level, &signature);
    }
    printf("signature %016" PRIx64 "\n", signature);
    pack_free(&pack);
    return 0;
}
