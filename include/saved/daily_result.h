/* What came of the one attempt that counts on a day. */
#pragma once

#include "base/day.h"
#include "saved/record.h"
#include "json/table.h"

enum { DAILY_WAVES_MAX = 8, DAILY_MOVES_NOTED = 36 };

/* An attempt that has not ended has only its day and its game. A daily that was won as an ordinary
 * level has no moves, and so only its stars and its score. */
typedef struct {
    Day day;
    uint64_t game;
    bool has_ended;
    int stars; /* 0 for a loss */
    int64_t score;
    int moves, par;
    int percent_done;                  /* of the goals */
    bool saw_moves;                    /* the player had watched a game of the deal */
    char waves[DAILY_MOVES_NOTED + 1]; /* a digit for each move, from 1 to DAILY_WAVES_MAX */
} DailyResult;

extern const JsonTable daily_result_table;

/* For a record of a day's deal. */
DailyResult daily_result_of(const Record *record);

static inline bool daily_result_is_under_par(const DailyResult *result)
{
    return result->stars && result->moves < result->par;
}
