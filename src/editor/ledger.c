#include "editor/ledger.h"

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

static void forget_undone(Ledger *ledger)
{
    while (ledger->count > ledger->done)
        free_change(&ledger->items[--ledger->count]);
    if (ledger->saved > ledger->done)
        ledger->saved = SIZE_MAX;
}

static bool is_rewrite_of(const DraftChange *change, size_t index)
{
    const DraftSplice *splice = change->splices;
    return change->count == 1 && splice->index == index && splice->before.text &&
           splice->after.text;
}

void ledger_add(Ledger *ledger, DraftChange change, bool joins)
{
    forget_undone(ledger);
    const size_t index = change.splices->index;
    DraftChange *last = ledger->done ? &ledger->items[ledger->done - 1] : NULL;
    if (joins && last && ledger->saved != ledger->done && is_rewrite_of(last, index) &&
        is_rewrite_of(&change, index)) {
        const DraftPart between = last->splices->after;
        last->splices->after = change.splices->after;
        change.splices->after = between;
        free_change(&change);
        return;
    }
    *LIST_APPEND(ledger) = change;
    ledger->done++;
}

DraftChange ledger_undo(Ledger *ledger)
{
    DraftChange reverse = {0};
    if (!ledger->done)
        return reverse;
    const DraftChange *change = &ledger->items[--ledger->done];
    for (size_t i = change->count; i-- > 0;) {
        const DraftSplice splice = change->splices[i];
        reverse.splices[reverse.count++] = (DraftSplice){splice.index, splice.after, splice.before};
    }
    return reverse;
}

DraftChange ledger_redo(Ledger *ledger)
{
    return ledger->done < ledger->count ? ledger->items[ledger->done++] : (DraftChange){0};
}

void ledger_free(Ledger *ledger)
{
    ledger->done = 0;
    forget_undone(ledger);
    free(ledger->items);
    *ledger = (Ledger){0};
}
