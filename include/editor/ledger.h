/* The changes made to a draft, for undo and redo. */
#pragma once

#include "editor/draft.h"

/* Starts as {0}, which counts as saved. */
typedef struct {
    DraftChange *items;
    size_t count, capacity;
    size_t done;  /* the rest have been undone */
    size_t saved; /* what `done` is when the draft is as its file; SIZE_MAX if it never will be */
} Ledger;

/* Takes over a change that has been made. With `joins`, a change to the one level that the last was
 * to becomes a part of that. */
void ledger_add(Ledger *ledger, DraftChange change, bool joins);

/* These give the change to make, whose texts stay the ledger's, or one with no splices. */
DraftChange ledger_undo(Ledger *ledger);
DraftChange ledger_redo(Ledger *ledger);

void ledger_free(Ledger *ledger);
