#include "saved/backlog.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void remove_at(Backlog *backlog, size_t index)
{
    PendingSave *pending = &backlog->items[index];
    if (pending->free)
        pending->free(pending->work);
    memmove(pending, pending + 1, (--backlog->count - index) * sizeof *pending);
}

void backlog_remove(Backlog *backlog, const void *work)
{
    for (size_t i = backlog->count; i-- > 0;)
        if (backlog->items[i].work == work)
            remove_at(backlog, i);
}

void backlog_add(Backlog *backlog, PendingSave pending)
{
    backlog_remove(backlog, pending.work);
    *LIST_APPEND(backlog) = pending;
}

void backlog_retry(Backlog *backlog)
{
    for (size_t i = backlog->count; i-- > 0;)
        if (backlog->items[i].retry(backlog->items[i].work))
            remove_at(backlog, i);
}

void backlog_free(Backlog *backlog)
{
    while (backlog->count)
        remove_at(backlog, backlog->count - 1);
    free(backlog->items);
    *backlog = (Backlog){0};
}
