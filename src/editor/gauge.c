#include "editor/gauge.h"

#include <stdlib.h>

/* When to make do with fewer games, and how far a search, which cannot be paused, may go. */
#define GAMES_WORK (2000 * WORK_PER_MILLISECOND)
#define PUZZLE_WORK (12 * WORK_PER_MILLISECOND)

static GaugeKind kind_for(const Level *level)
{
    if (level_has_goal(level))
        return level_is_puzzle(level) ? GAUGE_PUZZLE : GAUGE_GAMES;
    return level->move_limit || level_can_run_out(level) ? GAUGE_GAMES : GAUGE_ENDLESS;
}

void gauge_reset(Gauge *gauge, const Level *level)
{
    sim_free(&gauge->result);
    *gauge = (Gauge){.kind = level ? kind_for(level) : GAUGE_OFF};
    gauge->is_done = gauge->kind < GAUGE_GAMES;
    if (level)
        gauge->level = *level;
}

static void search(Gauge *gauge)
{
    const Level *level = &gauge->level;
    Line line = {0};
    gauge->solved = solve_deal(level, level_sample_seed(level), PUZZLE_WORK, &line);
    gauge->solution_moves = line.count;
    gauge->is_done = true;
    free(line.items);
}

static void play_on(Gauge *gauge)
{
    sim_sample_step(&gauge->level, &gauge->game, &gauge->result);
    gauge->is_done = gauge->result.games == GAUGE_GAMES_MAX || gauge->result.work >= GAMES_WORK;
}

bool gauge_step(Gauge *gauge)
{
    if (gauge->is_done || gauge->kind == GAUGE_OFF)
        return false;
    if (gauge->kind == GAUGE_PUZZLE)
        search(gauge);
    else
        play_on(gauge);
    return true;
}

Millionths gauge_target(const Level *level)
{
    return level->win_rate_is == WIN_RATE_SET ? level->win_rate : MILLION / 2;
}
