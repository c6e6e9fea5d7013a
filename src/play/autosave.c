#include "play/autosave.h"

#include <stdlib.h>
#include <time.h>

#include "store/saves.h"

void autosave_begin(Autosave *autosave, Record *record, bool may_stand_aside)
{
    autosave_note(autosave, UNSAVED_MOVE);
    if (!autosave->progress)
        return;
    Errors *notices = progress_notices(autosave->progress);
    Record *old = saves_load(record->pack_id, record->level.id, notices);
    autosave->spares_old_game = old && (old->attempt.moves.count || old->has_previous);
    record->is_aside = may_stand_aside && autosave->spares_old_game;
    if (record->is_aside) {
        record_free(old);
        old = saves_load_aside(record->pack_id, record->level.id, notices);
    }
    record->revision = old ? old->revision : 0;
    record_free(old);
}

void autosave_free(Autosave *autosave)
{
    free(autosave->outcome.record_path);
    autosave->outcome = (Outcome){0};
}

void autosave_forget(Autosave *autosave, const Record *record)
{
    autosave->unsaved = UNSAVED_NOTHING;
    if (autosave->progress && !autosave->spares_old_game)
        saves_remove(record, progress_notices(autosave->progress));
}

void autosave_note(Autosave *autosave, Unsaved change)
{
    autosave_free(autosave);
    autosave->unsaved = MAX(autosave->unsaved, change);
    autosave->has_tried &= change != UNSAVED_MOVE;
}

Marks autosave_marks(const Attempt *attempt)
{
    return (Marks){.undo = attempt->used_undo,
                   .boosters = attempt->game.boosters_used > 0,
                   .hints = attempt->used_hints};
}

static Gains list_score(const Autosave *autosave, const Record *record)
{
    const Attempt *attempt = &record->attempt;
    return progress_add(autosave->progress,
                        &(Achievement){.pack_id = record->pack_id,
                                       .level = &record->level,
                                       .goes_on = attempt->game.status == STATUS_PLAYING,
                                       .stars = game_stars(&attempt->game, attempt->used_undo),
                                       .score = {.score = attempt->game.score,
                                                 .time = time(NULL),
                                                 .game = attempt->id,
                                                 .marks = autosave_marks(attempt)}});
}

void autosave_list_unfinished(const Autosave *autosave, const Record *record)
{
    if (autosave->progress && list_score(autosave, record).rank == 1)
        free(saves_keep_ended(record, progress_notices(autosave->progress)));
}

/* The saved game goes last, and only once its result is safe: a crash in between costs one move. */
static bool save_ended(Autosave *autosave, const Record *record, Errors *faults)
{
    Outcome *outcome = &autosave->outcome;
    const bool is_lost = record->attempt.game.status == STATUS_LOST;
    if (!is_lost) {
        const Gains gains = list_score(autosave, record);
        if (!autosave->has_tried) /* a second try gains nothing more */
            outcome->gains = gains;
        if (!gains.saved)
            return false;
    }
    free(outcome->record_path);
    outcome->record_path = saves_keep_ended(record, faults);
    if (!autosave->spares_old_game)
        saves_remove(record, faults);
    return outcome->record_path != NULL;
}

static bool save_game(Autosave *autosave, Record *record, Errors *faults)
{
    const SaveResult result = saves_write(record, autosave->unsaved == UNSAVED_MOVE, faults);
    if (result == SAVE_SUPERSEDED)
        errors_add(faults,
                   "Not saved: another window has gone on with this level. Leave, and Continue.");
    return result == SAVE_DONE;
}

void autosave_flush(Autosave *autosave, Record *record, bool insist)
{
    const bool has_ended = record->attempt.game.status != STATUS_PLAYING;
    const bool is_due = insist ? autosave->unsaved != UNSAVED_NOTHING
                               : autosave->unsaved == UNSAVED_MOVE && !autosave->has_tried;
    if (!autosave->progress || !is_due || (autosave->spares_old_game && !has_ended))
        return;
    Errors faults = {0};
    const bool saved =
        has_ended ? save_ended(autosave, record, &faults) : save_game(autosave, record, &faults);
    for (size_t i = 0; i < faults.count && (saved || !autosave->has_failed); i++)
        errors_add(progress_notices(autosave->progress), "%s", faults.items[i]);
    errors_free(&faults);
    autosave->has_failed = !saved;
    autosave->has_tried = true;
    if (saved)
        autosave->unsaved = UNSAVED_NOTHING;
}
