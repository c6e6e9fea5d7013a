/* Keeping one session's game on the disk, and its result in the progress. */
#pragma once

#include "store/progress.h"
#include "store/record.h"

typedef struct {
    Gains gains;
    char *record_path; /* a file that holds this game, to share; or NULL */
} Outcome;

typedef enum { UNSAVED_NOTHING, UNSAVED_CLOCK, UNSAVED_MOVE } Unsaved;

/* Starts with only its progress set; with none, nothing is saved. */
typedef struct {
    Progress *progress;
    Unsaved unsaved;
    bool spares_old_game; /* an untouched deal is not worth the saved game that it would replace */
    bool has_failed;      /* since the last save that worked; the player has been told */
    bool has_tried;       /* since the last change */
    Outcome outcome;
} Autosave;

/* Lets a new game take the place of its level's saved one or, if it may and that has moves, a
 * place beside it. */
void autosave_begin(Autosave *autosave, Record *record, bool may_stand_aside);
void autosave_free(Autosave *autosave);

/* Removes the record's saved game, but not one that it has spared. */
void autosave_forget(Autosave *autosave, const Record *record);

/* Notes a change. The outcome of the game as it was is forgotten. */
void autosave_note(Autosave *autosave, Unsaved change);

/* Saves a move, trying once. With `insist`, also the clock, and what has failed before. */
void autosave_flush(Autosave *autosave, Record *record, bool insist);

/* Adds a game that is still on to the progress as it stands, and keeps its record if it is the
 * best. */
void autosave_list_unfinished(const Autosave *autosave, const Record *record);

/* The marks that the attempt's score would get. */
Marks autosave_marks(const Attempt *attempt);
