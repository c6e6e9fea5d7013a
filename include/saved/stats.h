/* The figures of a player's whole life, from which the badges follow. Each only ever grows. */
#pragma once

#include <stdint.h>

/* Each one that is kept: its name in the file, and whether it is a TOTAL or a BEST. The feats are
 * those that a level could be written to give away, and so count only on the built-in ones. */
#define EACH_TALLY(X)                                                                              \
    X(GAMES, "games", TOTAL)                                                                       \
    X(WINS, "wins", TOTAL)                                                                         \
    X(MOVES, "moves", TOTAL)                                                                       \
    X(PIECES, "piecesCleared", TOTAL)                                                              \
    X(SPECIALS, "specialsMade", TOTAL)                                                             \
    X(PAIRS, "pairsSwapped", TOTAL)                                                                \
    X(EXPEDITIONS, "expeditions", TOTAL)                                                           \
    X(FRIENDS_BEATEN, "friendsBeaten", TOTAL)
#define EACH_FEAT(X)                                                                               \
    X(CASCADE, "longestCascade", BEST)                                                             \
    X(BIGGEST_MOVE, "biggestMove", BEST)                                                           \
    X(RAINBOW_PAIRS, "rainbowPairs", TOTAL)                                                        \
    X(BLITZ_STREAK, "longestBlitzStreak", BEST)                                                    \
    X(RANK, "highestRank", BEST)                                                                   \
    X(UNAIDED, "unaidedThreeStars", TOTAL)                                                         \
    X(LAST_MOVE_WINS, "lastMoveWins", TOTAL)                                                       \
    X(TIDY_PILES, "tidyPiles", TOTAL)                                                              \
    X(EXPEDITION_RANK, "expeditionRank", BEST)                                                     \
    X(DUELS_WON, "duelsWon", TOTAL)                                                                \
    X(SEARCH_BOT_BEATEN, "searchBotBeaten", TOTAL)

#define STAT_ID(ID, name, kind) STAT_##ID,
typedef enum {
    EACH_TALLY(STAT_ID) EACH_FEAT(STAT_ID)

    /* These follow from the rest of the progress. */
    STAT_STARS,
    STAT_BOUQUETS,
    STAT_DAILIES,
    STAT_DAILIES_WON,
    STAT_UNDER_PAR,
    STAT_STREAK,
} Stat;
#undef STAT_ID
enum { STAT_COUNT = STAT_STREAK + 1 };

/* NULL for those that are not kept. */
extern const char *const stat_names[STAT_COUNT];

/* Starts as {0}. */
typedef struct {
    int64_t of[STAT_COUNT];
} Stats;
#define STAT_MAX ((int64_t)1 << 52)

/* Adds to a total, or tries for a best. */
void stats_note(Stats *stats, Stat stat, int64_t amount);
void stats_add(Stats *stats, const Stats *more);

void stats_drop_feats(Stats *stats);
