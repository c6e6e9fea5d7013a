/* The records that the game keeps: every game in progress, each level's best game, and each day's
 * counted attempt. A level is named by its pack's key and its own id: see saved/identity.h. */
#pragma once

#include "base/day.h"
#include "base/file.h"
#include "saved/record.h"

/* Games in progress */

/* Their names, the one that was played last first. No game is read. */
Paths saves_list(void);

/* The same with the journeys that are under way among them, each named with this folder. */
#define JOURNEYS_FOLDER "expeditions"
Paths saves_list_with_journeys(void);

/* The same for one level, in any of its versions. */
Paths saves_list_level(const char *pack_key, const char *level_id);

/* The same for a pack, perhaps with those of another whose key is much like its own. */
Paths saves_list_for_pack(const char *pack_key);

/* The first of the listed games that is of the level, or NULL. */
const char *saves_find(const Paths *games, const char *pack_key, const char *level_id);

static inline bool saves_exist(const Paths *games, const char *pack_key, const char *level_id)
{
    return saves_find(games, pack_key, level_id);
}

/* NULL if there is no such game, or it cannot be read. */
Record *saves_load(const char *name, Errors *notices);
Record *saves_load_first(const Paths *games, Errors *notices); /* that can be read */
Record *saves_load_latest(Errors *notices);

/* Makes the record's saved game the one that was played last. */
void saves_touch(const Record *record);

/* The same by its name, which may also be a journey's. Needs the lock. */
void saves_put_first(const char *name);

/* A saved game has a revision that changes with each move, and is replaced or removed only by a
 * record that bears that revision. So a process that has fallen behind can do no harm. */

typedef enum { SAVE_DONE, SAVE_FAILED, SAVE_SUPERSEDED } SaveResult;

/* With `has_moved` the record gets a new revision, and a file of its own if it has none. Without it
 * only its clock or its marks have changed, which is no reason to stop another process, nor to
 * bring back a game that was removed. */
SaveResult saves_write(Record *record, bool has_moved, Errors *notices);
SaveResult saves_remove(const Record *record, Errors *notices);

/* Games that have ended */

/* Keeps one: as its level's best if it is that, else as the last game. Returns the file's path for
 * the caller to free, or NULL. */
char *saves_keep_ended(const Record *record, Errors *notices);

/* Where the level's best game is, for the caller to free; NULL if there is none. */
char *saves_best_path(const char *pack_key, const char *level_id);
Record *saves_load_best(const char *pack_key, const char *level_id, Errors *notices);

/* The attempt that counted on a day, won or lost; NULL if none has ended. */
Record *saves_load_daily(Day day, Errors *notices);

/* These show `visit` every level's best game, or every day's attempt, and when it was kept. */
typedef void EndedVisitor(const Record *record, time_t time, void *context);
void saves_visit_best(EndedVisitor *visit, void *context, Errors *notices);
void saves_visit_dailies(EndedVisitor *visit, void *context, Errors *notices);
