/* A duel between two visits, as the database has it. arcade/store/referee.h changes it. */
#pragma once

#include "arcade/store/visits.h"
#include "saved/record.h"

typedef enum {
    DUEL_GOES_ON,
    DUEL_PLAYED_OUT,
    DUEL_RESIGNED,
    DUEL_TIMED_OUT, /* the loser let too many turns run out */
    DUEL_DESERTED,  /* the loser dropped out, and did not come back */
    DUEL_ABANDONED, /* so did both, and it does not count */
} DuelEnding;

/* Times are db_now's, and 0 for what has not happened. */
typedef struct {
    VisitId visit;
    PlayerId player;
    Nickname name;
    int rating, rating_change;
    int64_t gone; /* when the line dropped */
    int drops;
    int lapses; /* turns in a row that have run out */
    int saying; /* the last set phrase, and when */
    int64_t said;
} Duellist;

typedef struct {
    DuelId id;
    Record *record;
    Duellist sides[2]; /* each Side. SIDE_PLAYER opens */
    int64_t turn_ends; /* later by as long as the clock has been paused */
    int64_t paused;    /* as it is while anyone is gone */
    DuelEnding ending;
    bool has_winner;
    Side winner;
} LiveDuel;

/* False if there is no such duel to be read. Else the caller frees its record. */
bool live_duel_load(Database *db, DuelId id, LiveDuel *duel);

/* Whether the visit has a seat in it, and which. */
bool live_duel_side_of(const LiveDuel *duel, VisitId visit, Side *side);

static inline bool live_duel_is_rated(const LiveDuel *duel)
{
    return duel->sides[SIDE_PLAYER].player && duel->sides[SIDE_RIVAL].player &&
           duel->ending != DUEL_ABANDONED;
}

static inline int64_t live_duel_turn_left(const LiveDuel *duel, int64_t now)
{
    return MAX(duel->turn_ends - (duel->paused ? duel->paused : now), 0);
}

/* Within a change. Each wakes everyone whom it concerns. */

/* Deals, and seats the two. Of two who meet again, the other opens. `word` may be NULL. */
DuelId live_duel_create(Database *db, VisitId one, VisitId other, const char *word);

/* For a duel that was going on when it was loaded. If it has now ended, also rates it. */
void live_duel_store(Database *db, LiveDuel *duel);
void live_duel_wake(Database *db, DuelId id);

/* Elo's points for a result of 0, 0.5 or 1. The other side loses as many. */
int live_duel_rating_change(int rating, int other_rating, double result);
