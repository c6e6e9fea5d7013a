/* A quick opinion on whether a valid level can be won, and is as hard as it says. */
#pragma once

#include "game/level.h"

typedef enum {
    PLAYTEST_NO_GOAL,
    PLAYTEST_WINNABLE,
    PLAYTEST_OFF_TARGET, /* winnable, but the bot's share of wins is clearly not
                          * its winRate */
    PLAYTEST_NEVER_WON,
    PLAYTEST_SOLVABLE, /* this and the rest are for puzzles */
    PLAYTEST_UNSOLVABLE,
    PLAYTEST_UNKNOWN,
} PlaytestVerdict;
enum { PLAYTEST_VERDICT_COUNT = PLAYTEST_UNKNOWN + 1 };
extern const char *const playtest_verdict_names[PLAYTEST_VERDICT_COUNT]; /* for scripts */

typedef struct {
    PlaytestVerdict verdict;
    bool is_warning;
    int games, wins; /* the bot's; 0 for a puzzle */
    int moves;       /* of a puzzle's solution */
    char text[200];  /* in words: "solvable in 4 moves" */
} Playtest;

/* By the level's own bot. The same on every machine. Takes some milliseconds; longer only where it
 * is about to warn. */
Playtest playtest_level(const Level *level);
