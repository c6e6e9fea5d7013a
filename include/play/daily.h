/* The daily: each day's deal, its par, and the one attempt on it that counts. */
#pragma once

#include "play/session.h"

/* What a day's practice is kept under, in place of DAILY_PACK_ID. No pack can have it. */
#define DAILY_PRACTICE_KEY "practice~0000000000000000"

/* The day's board in the pack DAILY_PACK_ID. They come in turn, with the first on a Monday. */
size_t daily_board(const Pack *daily, Day day);

/* That board, with the date as its id and a fair seed as its own: the same for everyone. Takes as
 * long as a fair deal. */
Level daily_level(const Pack *daily, Day day);

/* Whether the record is of the very level and deal of the day that it names, which goes
 * in `day`. */
bool daily_has(const Pack *daily, const Record *record, Day *day);

/* How the bots do on a day's deal. */
typedef struct {
    int par; /* the moves that their median win takes, or with none the level's limit */
    int games, wins;
    MoveList best; /* their shortest win, for the caller to free */
} BotsDay;
BotsDay daily_ask_bots(const Level *level);

/* That win, to watch; with none, only the deal. */
Replay *daily_bots_way(const Level *level);

typedef enum {
    DAILY_TO_COME,
    DAILY_OPEN, /* it is today's, and has not been looked at */
    DAILY_BEGUN,
    DAILY_FINISHED,
    DAILY_GIVEN_UP, /* its saved game was discarded */
    DAILY_MISSED,
} DailyState;

/* `games` are from saves_list. */
DailyState daily_state(const Progress *progress, const Paths *games, Day day);

/* The level of the day's attempt if that has begun, which may be from before an upgrade; else
 * daily_level. */
Level daily_level_shown(const Pack *daily, const Paths *games, Day day, Errors *notices);

/* daily_state, with all that other running games have saved. */
DailyState daily_state_now(Progress *progress, Day day);

static inline bool daily_is_at_stake(DailyState state)
{
    return state == DAILY_OPEN || state == DAILY_BEGUN;
}

/* Whether playing that deal, by whatever name, would rehearse an attempt that is at stake. The day
 * of that attempt goes in `day`. */
bool daily_is_rehearsed_by(Progress *progress, const Pack *daily, const Level *level, uint64_t seed,
                           Day *day);

/* The day's attempt while it is at stake, and practice after that. NULL for a day to come. */
Session *daily_open(Progress *progress, const Pack *daily, Day day);

/* The days in a row that were finished, won or lost. Today need not be one of them yet. */
int daily_streak(const Progress *progress);
