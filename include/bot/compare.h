/* How much skill counts on a level: the win rates of a weak, a middling and a strong bot. */
#pragma once

#include "bot/sim.h"

/* By BotKind. */
typedef struct {
    bool has_played[BOT_KIND_COUNT];
    double win_rate[BOT_KIND_COUNT];
} Comparison;

enum { COMPARISON_GAMES = 300 };

/* Takes the rate of the plan's bot from its `result`. The others but the search bot, which is slow,
 * play up to COMPARISON_GAMES of the plan's games. The level must have a goal. */
Comparison compare_bots(const Level *level, const SimPlan *plan, const SimResult *result);

/* Whether the best of the bots wins clearly more often than random play does. */
bool comparison_rewards_skill(const Comparison *comparison);
