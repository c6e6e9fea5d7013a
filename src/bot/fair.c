#include "bot/fair.h"

#include "bot/solve.h"
#include "game/mode.h"

#define FAIR_WORK (25 * WORK_PER_MILLISECOND)

static bool is_solved_by_search(const Level *level)
{
    return level->mode->known_win || level_is_puzzle(level);
}

/* Whether the greedy bot wins the deal before `work` reaches the limit. */
static bool bot_wins(const Level *level, uint64_t seed, Work *work, MoveList *line)
{
    Bot bot = bot_new(BOT_GREEDY, seed);
    bot.work = *work;
    const bool wins = solve_by_bot(&bot, level, seed, FAIR_WORK, line);
    *work = bot.work;
    return wins;
}

bool fair_line(const Level *level, uint64_t seed, MoveList *line)
{
    if (is_solved_by_search(level))
        return solve_deal(level, seed, FAIR_WORK, line) >= SOLVE_FOUND;
    return level_has_goal(level) && bot_wins(level, seed, &(Work){0}, line);
}

bool fair_deal(const Level *level, uint64_t *seed, MoveList *line)
{
    if (is_solved_by_search(level) || !level_has_goal(level))
        return fair_line(level, *seed, line);
    Work work = 0;
    for (uint64_t tried = *seed; work < FAIR_WORK; tried++)
        if (bot_wins(level, tried, &work, line)) {
            *seed = tried;
            return true;
        }
    return false;
}
