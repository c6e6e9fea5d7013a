/* What the parts of saved/progress.h share: the progress itself, and how it is changed. */
#pragma once

#include "saved/progress.h"
#include "saved/progress/book.h"

struct Progress {
    Book book;
    Errors *notices;
    uint64_t stamp; /* of the file, when the book last took it in */
    bool is_untouchable;
    enum { BOOK_SAVED, BOOK_CHANGED, BOOK_FAILED } state;
    Backlog backlog;
    ResultListener *listener;
    void *listener_context;
};

/* A change is made between these two, on top of all that any other game has saved. The first gives
 * the lock, and the second whether the change is saved. `notices` may be NULL. */
int progress_begin_change(Progress *progress, Errors *notices);
bool progress_end_change(Progress *progress, int lock, Errors *notices);

/* For a change that can wait for progress_retry. */
void progress_note_change(Progress *progress);
