/* A quick opinion on whether a valid level can be won, and is as hard as it says. */
#pragma once

#include "game/level.h"

typedef enum {
    AUDIT_NO_GOAL,
    AUDIT_WINNABLE,
    AUDIT_OFF_TARGET, /* winnable, but the greedy bot's share of wins is clearly not its winRate */
    AUDIT_NEVER_WON,
    AUDIT_SOLVABLE, /* this and the rest are for puzzles */
    AUDIT_UNSOLVABLE,
    AUDIT_UNKNOWN,
} AuditVerdict;
enum { AUDIT_VERDICT_COUNT = AUDIT_UNKNOWN + 1 };
extern const char *const audit_verdict_names[AUDIT_VERDICT_COUNT]; /* for scripts */

typedef struct {
    AuditVerdict verdict;
    bool is_warning;
    int games, wins; /* the greedy bot's; 0 for a puzzle */
    int moves;       /* of a puzzle's solution */
    char text[200];  /* in words: "solvable in 4 moves" */
} Audit;

/* The same on every machine. Takes some milliseconds; longer only where it is about to warn. */
Audit audit_level(const Level *level);
