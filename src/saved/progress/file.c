/* Keeping the progress and its file in step. */
#include <stdlib.h>

#include "base/memory.h"
#include "saved/progress/change.h"
#include "saved/progress/rebuild.h"
#include "saved/state_file.h"

static const char file_name[] = "progress.json";

static void rebuild(Progress *progress)
{
    if (rebuild_book(&progress->book, progress->notices))
        progress_note_change(progress);
}

Progress *progress_load(Errors *notices)
{
    Progress *progress = memory_new(1, sizeof *progress);
    progress->notices = notices;
    if (!state_file_stamp(file_name))
        rebuild(progress);
    progress_refresh(progress);
    return progress;
}

void progress_free(Progress *progress)
{
    if (!progress)
        return;
    progress_save(progress);
    backlog_retry(&progress->backlog);
    backlog_free(&progress->backlog);
    book_free(&progress->book);
    free(progress);
}

Errors *progress_notices(const Progress *progress)
{
    return progress->notices;
}

static void read_file(Progress *progress)
{
    progress->stamp = state_file_stamp(file_name);
    const StateFileStatus state =
        state_file_salvage(file_name, book_read, &progress->book, progress->notices);
    progress->is_untouchable = state == STATE_FILE_UNTOUCHABLE;
    if (progress->stamp && state == STATE_FILE_ABSENT)
        rebuild(progress);
    book_adopt_won_dailies(&progress->book);
}

static bool is_behind(const Progress *progress)
{
    return progress->stamp != state_file_stamp(file_name);
}

int progress_begin_change(Progress *progress, Errors *notices)
{
    const int lock = state_file_lock(notices);
    if (progress->is_untouchable || is_behind(progress))
        read_file(progress);
    return lock;
}

bool progress_end_change(Progress *progress, int lock, Errors *notices)
{
    char *text = lock >= 0 && !progress->is_untouchable ? book_text(&progress->book) : NULL;
    const bool saved = text && state_file_write(file_name, text, notices);
    if (saved)
        progress->stamp = state_file_stamp(file_name);
    progress->state = saved ? BOOK_SAVED : BOOK_FAILED;
    state_file_unlock(lock);
    free(text);
    return saved;
}

bool progress_save(Progress *progress)
{
    if (progress->state == BOOK_SAVED)
        return true;
    const int lock = state_file_lock(NULL);
    if (is_behind(progress))
        read_file(progress);
    return progress_end_change(progress, lock, NULL);
}

/* What was rescued from a damaged file is saved at once, or a kill would lose it. */
void progress_refresh(Progress *progress)
{
    if (!is_behind(progress))
        return;
    read_file(progress);
    if (progress->state == BOOK_CHANGED)
        progress_save(progress);
}

Backlog *progress_backlog(Progress *progress)
{
    return &progress->backlog;
}

bool progress_has_unsaved(const Progress *progress)
{
    return progress->state == BOOK_FAILED || progress->backlog.count;
}

void progress_retry(Progress *progress)
{
    if ((progress->state == BOOK_SAVED && !progress->backlog.count) || state_file_is_locked())
        return;
    progress_save(progress);
    backlog_retry(&progress->backlog);
}

void progress_note_change(Progress *progress)
{
    progress->state = MAX(progress->state, BOOK_CHANGED);
}

/* Hearing of results */

void progress_listen(Progress *progress, ResultListener *listener, void *context)
{
    progress->listener = listener;
    progress->listener_context = context;
}

void progress_announce(const Progress *progress, EndedGame game)
{
    if (progress->listener)
        progress->listener(progress->listener_context, game);
}
