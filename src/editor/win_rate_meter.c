#include "editor/win_rate_meter.h"

#include <stdlib.h>

/* When to make do with fewer games, and how far a search, which cannot be paused, may go. */
#define GAMES_WORK (2000 * WORK_PER_MILLISECOND)
#define PUZZLE_WORK (12 * WORK_PER_MILLISECOND)

static WinRateMeterKind kind_for(const Level *level)
{
    if (level_has_goal(level))
        return level_is_puzzle(level) ? METER_PUZZLE : METER_GAMES;
    return level->move_limit || level_can_run_out(level) ? METER_GAMES : METER_ENDLESS;
}

void win_rate_meter_reset(WinRateMeter *meter, const Level *level)
{
    sim_free(&meter->result);
    *meter = (WinRateMeter){.kind = level ? kind_for(level) : METER_OFF};
    meter->is_done = meter->kind < METER_GAMES;
    if (level)
        meter->level = *level;
}

static void search(WinRateMeter *meter)
{
    const Level *level = &meter->level;
    MoveList line = {0};
    meter->solved = solve_deal(level, level_sample_seed(level), PUZZLE_WORK, &line);
    meter->solution_moves = line.count;
    meter->is_done = true;
    free(line.items);
}

static void play_on(WinRateMeter *meter)
{
    sim_sample_step(&meter->level, &meter->game, &meter->result);
    meter->is_done = meter->result.games == METER_GAMES_MAX || meter->result.work >= GAMES_WORK;
}

bool win_rate_meter_step(WinRateMeter *meter)
{
    if (meter->is_done || meter->kind == METER_OFF)
        return false;
    if (meter->kind == METER_PUZZLE)
        search(meter);
    else
        play_on(meter);
    return true;
}

Millionths win_rate_meter_target(const Level *level)
{
    return level->win_rate_is == WIN_RATE_SET ? level->win_rate : MILLION / 2;
}
