/* Keeping one session's game on the disk, and its result in the progress. What cannot be saved
 * waits in the progress's backlog, even after the session has gone. */
#pragma once

#include "saved/progress.h"
#include "saved/record.h"

typedef struct {
    Gains gains;
    char *record_path; /* a file that holds this game, to share; or NULL */
} Outcome;

/* The largest change that is not saved yet. If another window has saved the same game meanwhile,
 * only a move may overwrite that. */
typedef enum { UNSAVED_NOTHING, UNSAVED_CLOCK, UNSAVED_MARK, UNSAVED_MOVE } Unsaved;

/* Starts with its record and its progress set; with no progress, nothing is saved. It must not
 * move. */
typedef struct {
    Record *record;
    Progress *progress;
    Unsaved unsaved;
    bool awaits_move;   /* an untouched deal is not worth saving beside a game of its level */
    bool awaits_touch;  /* it was resumed, and is not yet first in the order of play */
    bool has_failed;    /* since the last save that worked; the player has been told */
    bool has_tried;     /* since the last change */
    bool is_superseded; /* another window has gone on with the game */
    bool is_listed;     /* its result is in the progress */
    Outcome outcome;
} Autosave;

/* For a game that is new. */
void autosave_begin(Autosave *autosave);

/* Before the record is dealt again or freed: leaves a copy of what is unsaved in the backlog. */
void autosave_hand_over(Autosave *autosave);
void autosave_free(Autosave *autosave);

/* Notes and saves a counted attempt's move, before anyone has seen where it leads. Returns false,
 * and does neither, if the attempt has gone on or ended in another window. */
bool autosave_claim_move(Autosave *autosave);

/* Removes the saved game. */
void autosave_forget(Autosave *autosave);

/* Notes a change. The outcome of the game as it was is forgotten. */
void autosave_note(Autosave *autosave, Unsaved change);

/* Saves a move or a mark, trying once. With `insist`, also the clock and what has failed. */
void autosave_flush(Autosave *autosave, bool insist);

/* A game with no goal and no limit may never end, so whenever the player leaves one this adds it to
 * the progress as it stands, and keeps its record if it is the best. */
void autosave_list_if_endless(const Autosave *autosave);
