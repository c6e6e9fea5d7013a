#include "bot/compare.h"

#include <math.h>

#define CLEARLY_MORE 0.15

/* Bounds the time spent on a level with a huge board or endless games. */
#define BOT_WORK (200 * WORK_PER_MILLISECOND)
enum { GAMES_MIN = 12 };

bool comparison_has_enough(const SimResult *result)
{
    return result->games >= COMPARISON_GAMES || result->work >= BOT_WORK;
}

static double win_rate_of(BotKind kind, const Level *level, const SimPlan *whole)
{
    const uint64_t games = MIN(whole->games, COMPARISON_GAMES);
    SimPlan plan = {bot_spec(kind), .max_moves = whole->max_moves, .max_work = BOT_WORK,
                    .jobs = whole->jobs, .rival = sim_rival(level, whole)};
    SimResult result = {0};
    while (result.games < games && !comparison_has_enough(&result)) {
        plan.first_seed = whole->first_seed + result.games;
        plan.games = MIN(MAX(result.games, GAMES_MIN), games - result.games);
        sim_run(level, &plan, &result);
    }
    const double rate = sim_win_rate(&result);
    sim_free(&result);
    return rate;
}

Comparison compare_bots(const Level *level, const SimPlan *plan, const SimResult *result)
{
    Comparison comparison = {0};
    for (BotKind kind = BOT_RANDOM; kind <= MAX(plan->bot.kind, BOT_GREEDY); kind++) {
        comparison.has_played[kind] = true;
        comparison.win_rate[kind] =
            kind == plan->bot.kind ? sim_win_rate(result) : win_rate_of(kind, level, plan);
    }
    return comparison;
}

bool comparison_rewards_skill(const Comparison *comparison)
{
    const double by_luck = comparison->win_rate[BOT_RANDOM];
    for (BotKind kind = BOT_CASUAL; kind <= BOT_SEARCH; kind++)
        if (comparison->win_rate[kind] >= by_luck + MIN(by_luck, CLEARLY_MORE))
            return true;
    return false;
}

Axis comparison_axis(const Comparison *comparison, int steps)
{
    Axis axis = {""};
    for (int step = 0; step <= steps; step++)
        axis.text[step] = step % (steps / 5) ? ' ' : '.';
    for (BotKind kind = BOT_RANDOM; kind <= BOT_SEARCH; kind++) {
        char *mark = &axis.text[lround(comparison->win_rate[kind] * steps)];
        if (comparison->has_played[kind])
            *mark = (char)(*mark == ' ' || *mark == '.' ? *bot_names[kind] : '*');
    }
    return axis;
}
