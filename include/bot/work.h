/* The budgets of bots and searches. */
#pragma once

#include "game/game.h"

/* Effort, counted in moves tried and waves played rather than in time, so that a search gives the
 * same answer on every machine. */
typedef int64_t Work;
#define WORK_PER_MILLISECOND ((Work)8000) /* roughly, on a server core */

static inline Work work_of_deal(const Game *game)
{
    return 20 + (Work)game->deal_retries * (1 + game->level->plan.extra_cost);
}
