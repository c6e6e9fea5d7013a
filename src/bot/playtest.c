#include "bot/playtest.h"

#include <stdlib.h>

#include "base/text.h"
#include "bot/sim.h"
#include "bot/solve.h"
#include "game/mode.h"

const char *const playtest_verdict_names[PLAYTEST_VERDICT_COUNT] = {
    "no-goal", "winnable", "off-target", "never-won", "solvable", "unsolvable", "unknown"};

enum { GAMES_MIN = 12, GAMES_MAX = 1000, SURE = 3, PLAIN = 4 /* standard deviations */ };
enum { DUELS_MIN = 24 }; /* before a warning, however long the rival thinks */
#define GLANCE_WORK (6 * WORK_PER_MILLISECOND)
#define DOUBT_WORK (20 * WORK_PER_MILLISECOND)
#define NEVER_WON_WORK (18 * WORK_PER_MILLISECOND)
#define PUZZLE_WORK (200 * WORK_PER_MILLISECOND)

/* One move more or less shifts a win rate by about this much, so tuning can come no nearer. */
#define WIN_RATE_SLACK 0.05

static Playtest playtest_puzzle(const Level *level)
{
    MoveList line = {0};
    const SolveResult result = solve_deal(level, level_sample_seed(level), PUZZLE_WORK, &line);
    free(line.items);
    if (result == SOLVE_IMPOSSIBLE)
        return (Playtest){PLAYTEST_UNSOLVABLE, true, .text = "unsolvable: no line of moves wins"};
    if (result == SOLVE_UNKNOWN)
        return (Playtest){
            PLAYTEST_UNKNOWN, true,
            .text = "unknown: the search found no solution, and could not try every line"};
    Playtest playtest = {PLAYTEST_SOLVABLE, .moves = (int)line.count};
    snprintf(playtest.text, sizeof playtest.text, "solvable in %d move%s%s", playtest.moves,
             TEXT_PLURAL(playtest.moves), result == SOLVE_SHORTEST ? "" : ", perhaps fewer");
    return playtest;
}

static bool misses_win_rate(const Level *level, const SimResult *result, double sigmas)
{
    const Interval rate = sim_win_interval(result, sigmas);
    const double wanted = (double)level->win_rate / MILLION;
    return level->win_rate_is == WIN_RATE_SET && result->games >= GAMES_MIN &&
           (wanted < rate.low - WIN_RATE_SLACK || wanted > rate.high + WIN_RATE_SLACK);
}

/* A glance is enough for a level that looks fine, or is plainly off its win rate. */
static bool needs_more_games(const Level *level, const SimResult *result)
{
    if (result->games >= GAMES_MAX || (result->wins && misses_win_rate(level, result, PLAIN)))
        return false;
    if (result->wins == 0)
        return result->work < NEVER_WON_WORK ||
               (level->mode->has_rival && result->games < DUELS_MIN);
    const bool is_doubtful = result->games < GAMES_MIN || misses_win_rate(level, result, 1);
    const Work allowed = is_doubtful ? DOUBT_WORK : GLANCE_WORK;
    return level->win_rate_is == WIN_RATE_SET && result->work < allowed;
}

/* Whether the deal is made along a win or, being the level's only one, is known to have one. */
static bool deals_a_win(const Level *level)
{
    if (level->mode->known_win) {
        Move line[KNOWN_WIN_MAX];
        return level->mode->known_win(level, level_sample_seed(level), line) > 0;
    }
    if (!level->has_seed)
        return false;
    MoveList line = {0};
    Bot bot = bot_new(BOT_GREEDY, level->seed); /* at its best, with no varied opening */
    const bool wins = solve_by_bot(&bot, level, level->seed, NEVER_WON_WORK, &line);
    free(line.items);
    return wins;
}

static PlaytestVerdict judge(const Level *level, const SimResult *result)
{
    if (result->wins == 0 && !deals_a_win(level))
        return PLAYTEST_NEVER_WON;
    return misses_win_rate(level, result, SURE) ? PLAYTEST_OFF_TARGET : PLAYTEST_WINNABLE;
}

static void describe(Playtest *playtest, const Level *level)
{
    snprintf(playtest->text, sizeof playtest->text, "the %s bot won %d of %d game%s",
             bot_spec_name(level_bot(level)).text, playtest->wins, playtest->games,
             TEXT_PLURAL(playtest->games));
    if (playtest->verdict == PLAYTEST_OFF_TARGET)
        text_append(playtest->text, sizeof playtest->text, ", but winRate is %g",
                    (double)level->win_rate / MILLION);
    else if (playtest->verdict == PLAYTEST_NEVER_WON)
        text_append(playtest->text, sizeof playtest->text,
                    level->mode->known_win ? ", and the deal found no order that wins"
                                           : ": it may not be winnable");
    else if (playtest->wins == 0)
        text_append(playtest->text, sizeof playtest->text,
                    ", though the deal has an order that wins");
}

static void warn_of_pits(Playtest *playtest, const Level *level)
{
    const Cells pits = level->plan.pits;
    if (!cells_any(pits))
        return;
    playtest->is_warning = true;
    text_append(playtest->text, sizeof playtest->text,
                "; a cake can get into %s, from where it can reach no exit",
                spot_name(cells_last(pits)).text);
}

Playtest playtest_level(const Level *level)
{
    if (!level_has_goal(level))
        return (Playtest){PLAYTEST_NO_GOAL, .text = "has no goal"};
    if (level_is_puzzle(level))
        return playtest_puzzle(level);

    SimResult result = {0};
    while (needs_more_games(level, &result))
        sim_sample(level, 1, &result);
    Playtest playtest = {judge(level, &result), .games = (int)result.games,
                         .wins = (int)result.wins};
    playtest.is_warning = playtest.verdict != PLAYTEST_WINNABLE;
    describe(&playtest, level);
    warn_of_pits(&playtest, level);
    sim_free(&result);
    return playtest;
}
