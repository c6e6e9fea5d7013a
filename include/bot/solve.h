/* Finding a way to win, and deals that have one. Unlike the bots, this sees the refills. */
#pragma once

#include <stddef.h>

#include "bot/bot.h"

/* A list of moves. Starts as {0}; the owner frees `items`. */
typedef struct {
    Move *items;
    size_t count, capacity;
} Line;

typedef enum {
    SOLVE_UNKNOWN,    /* the work ran out */
    SOLVE_IMPOSSIBLE, /* every line was tried */
    SOLVE_FOUND,
    SOLVE_SHORTEST, /* found, and no line is shorter */
} SolveResult;

/* Looks for a win with no boosters from a position, within `budget`. A win goes in `line`. */
SolveResult solve_position(const Game *game, Work budget, Line *line);

/* The same for the deal from `seed`, which for some modes is dealt along a win. */
SolveResult solve_deal(const Level *level, uint64_t seed, Work budget, Line *line);

/* Whether the bot wins that deal before its work reaches `limit`. Its moves go in `line`. */
bool solve_by_bot(Bot *bot, const Level *level, uint64_t seed, Work limit, Line *line);

/* solve_deal and then, if that cannot tell, games by the greedy bot, which gets much further on a
 * large board or in a long game. The first of them is played out whatever the budget. */
SolveResult solve_by_all_means(const Level *level, uint64_t seed, Work budget, Line *line);

/* Looks for a win with no boosters from `seed` on, within a fixed amount of work (some 40 ms). On
 * success gives that deal's seed and fills `line`. A level with no goal has no fair deal. */
bool solve_fair_deal(const Level *level, uint64_t *seed, Line *line);

/* The line by which solve_fair_deal proved `seed` fair, found again. */
bool solve_fair_line(const Level *level, uint64_t seed, Line *line);

/* The move to suggest right now: the same whenever it is asked for. False if there is none. */
bool bot_hint(const Game *game, Move *move);
