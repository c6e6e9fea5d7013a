/* What the player has achieved on one level. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* An expedition's ranks are kept as its levels, each under this and its number. */
#define RANK_ID_START "rank "

/* The help that a player had in a game. */
typedef struct {
    bool undo, boosters, hints;
} Marks;

typedef struct {
    int64_t score;
    int64_t time;  /* seconds since 1970 */
    uint64_t game; /* which game it was, so that none is listed twice */
    Marks marks;
} Score;

enum { SCORE_LIST_MAX = 5 };

typedef struct {
    int stars;                    /* the most won */
    Score scores[SCORE_LIST_MAX]; /* best first, of games that were won or are over */
    int score_count;
} LevelProgress;
