/* The changes made to a draft, for undo and redo. */
#pragma once

#include "editor/draft.h"

/* Starts as {0}, which counts as saved. */
typedef struct {
    DraftChange *items;
    size_t count, capacity;
    size_t done;  /* the rest have been undone */
    size_t saved; /* what `done` is when the draft is as its file; SIZE_MAX if it never will be */
} UndoStack;

/* Takes over a change that has been made. With `joins`, if this change and the last are both to
 * the same level alone, they are undone as one. */
void undo_stack_add(UndoStack *changes, DraftChange change, bool joins);

/* These give the change to make, whose texts stay the undo stack's, or one with no splices. */
DraftChange undo_stack_undo(UndoStack *changes);
DraftChange undo_stack_redo(UndoStack *changes);

void undo_stack_free(UndoStack *changes);
