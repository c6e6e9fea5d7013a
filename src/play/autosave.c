#include "play/autosave.h"

#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "saved/saves.h"

static bool has_ended(const Autosave *autosave)
{
    return autosave->record->attempt.game.status != STATUS_PLAYING;
}

static void forget_outcome(Autosave *autosave)
{
    free(autosave->outcome.record_path);
    autosave->outcome = (Outcome){0};
    autosave->is_listed = false;
}

void autosave_note(Autosave *autosave, Unsaved change)
{
    forget_outcome(autosave);
    autosave->unsaved = MAX(autosave->unsaved, change);
    autosave->has_tried &= change < UNSAVED_MARK;
}

void autosave_begin(Autosave *autosave)
{
    autosave_note(autosave, UNSAVED_MOVE);
    if (!autosave->progress || autosave->record->is_counted)
        return;
    const Record *record = autosave->record;
    Paths games = saves_list_level(record->pack_key.text, record->level.id);
    autosave->awaits_move = games.count;
    file_free_paths(&games);
}

/* Saving */

static Gains list_score(const Autosave *autosave)
{
    const Achievement achievement = achievement_of(autosave->record, time(NULL));
    return progress_add(autosave->progress, &achievement);
}

static bool save_score(Autosave *autosave)
{
    if (autosave->is_listed)
        return progress_save(autosave->progress);
    autosave->is_listed = true;
    autosave->outcome.gains = list_score(autosave);
    return autosave->outcome.gains.saved;
}

/* The saved game goes last, and only once its result is safe: a crash in between costs one move. */
static bool save_ended(Autosave *autosave, Errors *faults)
{
    const Record *record = autosave->record;
    Outcome *outcome = &autosave->outcome;
    if (record->is_counted && !progress_note_attempt(autosave->progress, record))
        return saves_remove(record, faults) != SAVE_FAILED;
    if (record->is_counted && !progress_save(autosave->progress))
        return false;
    if (!autosave->is_listed)
        progress_announce(autosave->progress, (EndedGame){.record = record});
    if (record_earns_score(record) && !save_score(autosave))
        return false;
    if (!outcome->record_path)
        outcome->record_path = saves_keep_ended(record, faults);
    return outcome->record_path && saves_remove(record, faults) != SAVE_FAILED;
}

/* A counted attempt that another window has taken over stays lost, even once its file has gone. */
static SaveResult write_game(const Autosave *autosave, bool has_moved, Errors *faults)
{
    Record *record = autosave->record;
    if (record->is_counted && autosave->is_superseded)
        return SAVE_SUPERSEDED;
    const SaveResult result = saves_write(record, has_moved, faults);
    if (result == SAVE_DONE && record->is_counted && !has_ended(autosave))
        progress_note_attempt(autosave->progress, record);
    return result;
}

static bool save_game(Autosave *autosave, Errors *faults)
{
    const SaveResult result = write_game(autosave, autosave->unsaved == UNSAVED_MOVE, faults);
    autosave->is_superseded = result == SAVE_SUPERSEDED;
    if (autosave->is_superseded)
        errors_add(faults,
                   "Not saved: another window has gone on with this game. Leave, and Continue.");
    return result == SAVE_DONE;
}

/* Returns whether all is saved. */
static bool save(Autosave *autosave)
{
    Errors faults = {0};
    const bool saved =
        has_ended(autosave) ? save_ended(autosave, &faults) : save_game(autosave, &faults);
    for (size_t i = 0; i < faults.count && (saved || !autosave->has_failed); i++)
        errors_add(progress_notices(autosave->progress), "%s", faults.items[i]);
    errors_free(&faults);
    autosave->has_failed = !saved;
    autosave->has_tried = true;
    if (saved)
        autosave->unsaved = UNSAVED_NOTHING;
    return saved;
}

static bool retry(void *work)
{
    Autosave *autosave = work;
    return (has_ended(autosave) || !autosave->is_superseded) && save(autosave);
}

static void leave_backlog(Autosave *autosave)
{
    if (autosave->progress)
        backlog_remove(progress_backlog(autosave->progress), autosave);
}

void autosave_flush(Autosave *autosave, bool insist)
{
    const bool is_due = insist ? autosave->unsaved != UNSAVED_NOTHING
                               : autosave->unsaved >= UNSAVED_MARK && !autosave->has_tried;
    if (autosave->awaits_touch)
        saves_touch(autosave->record);
    autosave->awaits_touch = false;
    if (!autosave->progress || !is_due || (autosave->awaits_move && !has_ended(autosave)))
        return;
    if (save(autosave))
        leave_backlog(autosave);
    else
        backlog_add(progress_backlog(autosave->progress), (PendingSave){autosave, retry, NULL});
}

bool autosave_claim_move(Autosave *autosave)
{
    const SaveResult result = write_game(autosave, true, NULL);
    if (result == SAVE_SUPERSEDED)
        return false;
    autosave_note(autosave, UNSAVED_MOVE);
    if (result == SAVE_DONE && !has_ended(autosave) && !autosave->has_failed)
        autosave->unsaved = UNSAVED_NOTHING;
    return true;
}

void autosave_forget(Autosave *autosave)
{
    autosave->unsaved = UNSAVED_NOTHING;
    autosave->has_failed = false;
    leave_backlog(autosave);
    if (autosave->progress)
        saves_remove(autosave->record, progress_notices(autosave->progress));
}

/* Work that outlives its game. Each piece owns a copy of the record. */

/* If its game has been taken up again meanwhile, from an older save, both are kept, unless
 * there may be only one. */
static bool retry_orphan(void *work)
{
    Autosave *orphan = work;
    const bool saved = save(orphan);
    if (saved || !orphan->is_superseded)
        return saved;
    if (orphan->record->is_counted)
        return true;
    *orphan->record->file = '\0';
    return save(orphan);
}

static bool retry_best(void *work)
{
    Autosave *orphan = work;
    orphan->outcome.record_path = saves_keep_ended(orphan->record, NULL);
    return orphan->outcome.record_path;
}

static void free_orphan(void *work)
{
    Autosave *orphan = work;
    forget_outcome(orphan);
    record_free(orphan->record);
    free(orphan);
}

static void leave_orphan(const Autosave *autosave, bool (*try_again)(void *work))
{
    Autosave *orphan = memory_new(1, sizeof *orphan);
    *orphan = *autosave;
    orphan->record = record_copy(autosave->record);
    orphan->outcome = (Outcome){0};
    backlog_add(progress_backlog(autosave->progress),
                (PendingSave){orphan, try_again, free_orphan});
}

/* If another window has taken the game over it keeps the file, and the next deal here gets a new
 * one. */
void autosave_hand_over(Autosave *autosave)
{
    if (autosave->has_failed && (has_ended(autosave) || !autosave->is_superseded))
        leave_orphan(autosave, retry_orphan);
    if (autosave->is_superseded)
        *autosave->record->file = '\0';
    autosave->is_superseded = false;
    leave_backlog(autosave);
}

void autosave_free(Autosave *autosave)
{
    leave_backlog(autosave);
    forget_outcome(autosave);
}

static bool is_endless(const Level *level)
{
    return !level_has_goal(level) && !level_is_timed(level) && !level->move_limit;
}

void autosave_list_if_endless(const Autosave *autosave)
{
    const Game *game = &autosave->record->attempt.game;
    if (!autosave->progress || !is_endless(game->level) || !game->score || has_ended(autosave))
        return;
    progress_announce(autosave->progress, (EndedGame){.record = autosave->record});
    if (list_score(autosave).rank != 1)
        return;
    char *path = saves_keep_ended(autosave->record, progress_notices(autosave->progress));
    if (!path)
        leave_orphan(autosave, retry_best);
    free(path);
}
