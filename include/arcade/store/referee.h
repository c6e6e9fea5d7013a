/* The rules of a live duel beyond those of its board: the turn clock, and dropping out.
 *
 * There is no referee's process. Whoever changes a duel first settles what time has brought, and
 * everyone who shows one asks whether anything is due. Each of these is one whole change. */
#pragma once

#include "arcade/store/live_duel.h"

/* A turn that runs out is played at random, and so many in a row lose. So does a drop too many. */
enum { LAPSES_TO_LOSE = 3, DROPS_ALLOWED = 3 };
enum { SAYING_GAP_MILLISECONDS = 2000 };

/* `number` is how many moves the visitor has seen. If it is not played, db_fault says why. */
bool referee_play(Database *db, DuelId id, VisitId visit, size_t number, Move move);
bool referee_resign(Database *db, DuelId id, VisitId visit);

/* Also after the end. False if the visitor has only just said something. */
bool referee_say(Database *db, DuelId id, VisitId visit, int saying);

/* Whether referee_settle would change it. This only reads. */
bool referee_is_due(Database *db, const LiveDuel *duel);
void referee_settle(Database *db, DuelId id);

/* Settles those that no one is left to ask about. */
void referee_settle_all(Database *db);

/* When a side that is gone must be back. */
int64_t referee_return_by(Database *db, const Duellist *duellist);

/* Gives a new visit the seat that is theirs, if any: a player's, even from another window; or a
 * dropped guest's, for the same address, unless `word` is given and was not that duel's. */
void referee_reseat(Database *db, VisitId visit, const char *word);
