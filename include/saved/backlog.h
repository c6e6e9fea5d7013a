/* What could not be saved, kept to be tried again. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    void *work;
    bool (*retry)(void *work); /* returns whether it is saved now; leaves the backlog alone */
    void (*free)(void *work);  /* NULL for work that has another owner */
} PendingSave;

/* Starts as {0}. */
typedef struct {
    PendingSave *items;
    size_t count, capacity;
} Backlog;

/* Work is in it at most once. */
void backlog_add(Backlog *backlog, PendingSave pending);
void backlog_remove(Backlog *backlog, const void *work);

/* Tries each save, the newest first, and removes those that are done. */
void backlog_retry(Backlog *backlog);

void backlog_free(Backlog *backlog);
