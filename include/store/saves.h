/* The records that the game keeps: for each level its game in progress, and its best game. */
#pragma once

#include "store/record.h"

/* The level's game in progress, or the one that was played last; NULL if there is none. */
Record *saves_load(const char *pack_id, const char *level_id, Errors *notices);
Record *saves_load_latest(Errors *notices);

/* The race or seeded game that is saved beside it, or NULL. */
Record *saves_load_aside(const char *pack_id, const char *level_id, Errors *notices);

/* Where the level's best game is, for the caller to free; NULL if there is none. */
char *saves_best_path(const char *pack_id, const char *level_id);

/* Whether the level has a saved game; the file is not read. */
bool saves_exist(const char *pack_id, const char *level_id);

/* Makes the record's saved game the one that was played last. */
void saves_touch(const Record *record);

/* A saved game has a revision that changes with each move, and is replaced or removed only by a
 * record that bears that revision. So a process that has fallen behind can do no harm. */

typedef enum { SAVE_DONE, SAVE_FAILED, SAVE_SUPERSEDED } SaveResult;

/* With `has_moved` the record gets a new revision. Without it only its clock has run on, which is
 * no reason to stop another process, nor to bring back a game that was removed. */
SaveResult saves_write(Record *record, bool has_moved, Errors *notices);
void saves_remove(const Record *record, Errors *notices);

/* Keeps a game that has ended: as its level's best if it is that, else as the last game. Returns
 * the file's path for the caller to free, or NULL. */
char *saves_keep_ended(const Record *record, Errors *notices);
