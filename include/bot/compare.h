/* How much skill counts on a level: the win rates of a weak, a middling and a strong bot. */
#pragma once

#include "bot/sim.h"

/* By BotKind. */
typedef struct {
    bool has_played[BOT_KIND_COUNT];
    double win_rate[BOT_KIND_COUNT];
} Comparison;

enum { COMPARISON_GAMES = 300 };

/* Whether one bot has played all those games, or on a huge board as many as there is time for. */
bool comparison_has_enough(const SimResult *result);

/* Takes the rate of the plan's bot from its `result`. The others but the search bot, which is slow,
 * play up to COMPARISON_GAMES of the plan's games. The level must have a goal. */
Comparison compare_bots(const Level *level, const SimPlan *plan, const SimResult *result);

/* Whether the best of the bots wins clearly more often than random play does. On a hard level twice
 * as often is enough, so one that luck never wins, such as a puzzle, always does. */
bool comparison_rewards_skill(const Comparison *comparison);

/* A line from no wins to all in so many steps, a multiple of 5, with a dot at each fifth of the way
 * and each bot's initial at its place, or * for several. */
enum { AXIS_STEPS_MAX = 25 };
typedef struct {
    char text[AXIS_STEPS_MAX + 2];
} Axis;
Axis comparison_axis(const Comparison *comparison, int steps);
