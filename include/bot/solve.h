/* Finding a way to win. Unlike the bots, this sees the refills. */
#pragma once

#include "bot/bot.h"

typedef enum {
    SOLVE_UNKNOWN,    /* the work ran out */
    SOLVE_IMPOSSIBLE, /* every line was tried */
    SOLVE_FOUND,
    SOLVE_SHORTEST, /* found, and no line is shorter */
} SolveResult;

/* Looks for a win with no boosters from a position, within `budget`. A win goes in `line`. */
SolveResult solve_position(const Game *game, Work budget, MoveList *line);

/* The same for the deal from `seed`, which for some modes is dealt along a win. */
SolveResult solve_deal(const Level *level, uint64_t seed, Work budget, MoveList *line);

/* Whether the bot wins that deal before its work reaches `limit`. Its moves go in `line`. */
bool solve_by_bot(Bot *bot, const Level *level, uint64_t seed, Work limit, MoveList *line);

/* solve_deal and then, if that cannot tell, games by the greedy bot, which gets much further on a
 * large board or in a long game. The first of them is played out whatever the budget. */
SolveResult solve_by_all_means(const Level *level, uint64_t seed, Work budget, MoveList *line);
