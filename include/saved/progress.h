/* What the player has achieved: stars, scores, boosters, bouquets, dailies, figures and badges.
 *
 * Each change is saved at once, merged with whatever another running game has saved meanwhile.
 * Where saving fails the change holds in memory, until progress_retry or the next change saves it.
 * Its parts are in saved/progress/. */
#pragma once

#include "saved/achievement.h"
#include "saved/backlog.h"
#include "saved/badges.h"
#include "saved/daily_result.h"
#include "saved/seen_pack.h"

typedef struct Progress Progress;

/* Never fails. All trouble with stored files, now and later, is added to `notices` for the player
 * to see; that list must outlive the progress. */
Progress *progress_load(Errors *notices);

/* Tries once more to save what is not. */
void progress_free(Progress *progress);
Errors *progress_notices(const Progress *progress);

/* Takes in what other running games have saved. Costs next to nothing if there is nothing new. */
void progress_refresh(Progress *progress);

/* All zero for a level that was never finished. Valid until the progress next changes. */
const LevelProgress *progress_of_level(const Progress *progress, const char *pack_key,
                                       const char *level_id);

/* The player's own boosters. */
Boosters progress_boosters(const Progress *progress);

/* The bouquets won, oldest first. */
size_t progress_bouquet_count(const Progress *progress);
const Bouquet *progress_bouquet(const Progress *progress, size_t index);

/* The days on which an attempt at the daily began, in no order; and one of them, or NULL. */
size_t progress_day_count(const Progress *progress);
const DailyResult *progress_day(const Progress *progress, size_t index);
const DailyResult *progress_of_day(const Progress *progress, Day day);

/* How many days in a row have an attempt that ended, up to and with `day`. */
int progress_streak_to(const Progress *progress, Day day);

/* The lifetime figures, and adding to those that are kept. */
Stats progress_stats(const Progress *progress);
void progress_add_stats(Progress *progress, const Stats *more);

/* The badges that were awarded, and the day on which one was, or 0. */
BadgeSet progress_badges(const Progress *progress);
Day progress_badge_day(const Progress *progress, int badge);

/* Awards those that the figures have come to deserve, and returns them. */
BadgeSet progress_award_badges(Progress *progress);

/* For saved/identity.h: where packs have been seen. A change waits for progress_retry. */

size_t progress_seen_pack_count(const Progress *progress);
const SeenPack *progress_seen_pack(const Progress *progress, size_t index);

/* The note with the same place and id, or NULL. */
const SeenPack *progress_find_seen_pack(const Progress *progress, const SeenPack *like);

void progress_add_seen_pack(Progress *progress, SeenPack *seen); /* takes it over */
void progress_forget_seen_pack(Progress *progress, size_t index);

/* What is not saved yet */

/* Where the player's games wait when saving them fails. */
Backlog *progress_backlog(Progress *progress);

/* Whether saving has failed, for the progress or a game, and has not been made good. */
bool progress_has_unsaved(const Progress *progress);

/* Saves the progress if it is not, with no notice of failure, and returns whether it is saved. */
bool progress_save(Progress *progress);

/* The same, and the backlog too. It never waits for another process, and with nothing to save it
 * costs nothing. */
void progress_retry(Progress *progress);

/* Hearing of results */

/* One of the two is NULL. */
typedef struct {
    const Record *record;
    const struct Journey *journey;
} EndedGame;

/* Is told of each game that ends, and of an endless one whenever it is left; perhaps twice. */
typedef void ResultListener(void *context, EndedGame game);
void progress_listen(Progress *progress, ResultListener *listener, void *context);
void progress_announce(const Progress *progress, EndedGame game);

/* For the session */

/* Says how many of the player's own boosters a game has used in all, which undo may lower. Saying
 * it twice changes nothing. Returns false, and takes none, if the player has too few. */
bool progress_spend(Progress *progress, uint64_t game, Boosters spent);
Boosters progress_spent(const Progress *progress, uint64_t game);

/* Notes that a counted record has begun, or how it ended. Returns whether it is the day's attempt:
 * where saving has failed, another may have ended first. */
bool progress_note_attempt(Progress *progress, const Record *record);

/* Unless the game goes on, the boosters that it used are then gone for good. */
Gains progress_add(Progress *progress, const Achievement *achievement);
