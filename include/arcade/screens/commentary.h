/* A live duel in words, for its two sides and for those who watch. `viewer` is the visit that is
 * looking, which need have no seat. */
#pragma once

#include "arcade/store/live_duel.h"
#include "ui/phrases.h"

/* The set phrases. Their numbers are stored. */
enum { SAYING_COUNT = 7 };
extern const char *const sayings[SAYING_COUNT];

/* One who has a seat always sees themself as SIDE_PLAYER. */
Seats commentary_seats(const LiveDuel *duel, VisitId viewer);

/* Of a duel that has ended, for the side that is shown as SIDE_PLAYER. */
Status commentary_status(const LiveDuel *duel, Side own);

/* "ann v bob · 2 watching" */
Phrase commentary_title(const LiveDuel *duel, int watchers);

/* What has been said in the last few seconds, and how it ended if not on the board; or "". */
Phrase commentary_saying(const LiveDuel *duel, VisitId viewer);
Phrase commentary_ending(const LiveDuel *duel, VisitId viewer);

/* Whichever matters most of those, a dropped line and a turn that ran out. */
Phrase commentary_remark(Database *db, const LiveDuel *duel, VisitId viewer);

/* Of the turn; 0 once the duel has ended. */
int commentary_seconds_left(const LiveDuel *duel);

/* In how many milliseconds any of it next changes by itself; -1 for never. */
int64_t commentary_next_change(const LiveDuel *duel);
