#include "editor/undo_stack.h"

#include <stdlib.h>

#include "base/memory.h"

static void free_change(DraftChange *change)
{
    for (size_t i = 0; i < change->count; i++) {
        free(change->splices[i].before.text);
        free(change->splices[i].after.text);
    }
    change->count = 0;
}

static void forget_undone(UndoStack *changes)
{
    while (changes->count > changes->done)
        free_change(&changes->items[--changes->count]);
    if (changes->saved > changes->done)
        changes->saved = SIZE_MAX;
}

static bool is_rewrite_of(const DraftChange *change, size_t index)
{
    const DraftSplice *splice = change->splices;
    return change->count == 1 && splice->index == index && splice->before.text &&
           splice->after.text;
}

void undo_stack_add(UndoStack *changes, DraftChange change, bool joins)
{
    forget_undone(changes);
    const size_t index = change.splices->index;
    DraftChange *last = changes->done ? &changes->items[changes->done - 1] : NULL;
    if (joins && last && changes->saved != changes->done && is_rewrite_of(last, index) &&
        is_rewrite_of(&change, index)) {
        const DraftPart between = last->splices->after;
        last->splices->after = change.splices->after;
        change.splices->after = between;
        free_change(&change);
        return;
    }
    *LIST_APPEND(changes) = change;
    changes->done++;
}

DraftChange undo_stack_undo(UndoStack *changes)
{
    DraftChange reverse = {0};
    if (!changes->done)
        return reverse;
    const DraftChange *change = &changes->items[--changes->done];
    for (size_t i = change->count; i-- > 0;) {
        const DraftSplice splice = change->splices[i];
        reverse.splices[reverse.count++] = (DraftSplice){splice.index, splice.after, splice.before};
    }
    return reverse;
}

DraftChange undo_stack_redo(UndoStack *changes)
{
    return changes->done < changes->count ? changes->items[changes->done++] : (DraftChange){0};
}

void undo_stack_free(UndoStack *changes)
{
    changes->done = 0;
    forget_undone(changes);
    free(changes->items);
    *changes = (UndoStack){0};
}
