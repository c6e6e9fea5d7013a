/* Starting a session or taking one up, and closing it. */
#include <stdlib.h>

#include "base/entropy.h"
#include "base/memory.h"
#include "game/duel.h"
#include "play/booster_stock.h"
#include "play/session/state.h"
#include "saved/saves.h"

static Session *session_new(Record *record, Progress *progress)
{
    Session *session = memory_new(1, sizeof *session);
    *session =
        (Session){.record = record,
                  .attempt = &record->attempt,
                  .autosave = {.record = record, .progress = progress},
                  .seats = seats_of(record),
                  .has_fixed_seed = record->level.has_seed || record->rival_kind == RIVAL_FRIEND};
    return session;
}

Session *session_start(const SessionSetup *setup)
{
    Session *session =
        session_new(session_setup_new_record(setup, entropy_up_to(NEW_SEED_MAX)), setup->progress);
    session->attempt->id = entropy_id();
    history_start(&session->history, session->attempt);
    session->has_fixed_seed |= setup->has_seed;
    session->needs_deal = session_wants_fair_deal(session);
    autosave_begin(&session->autosave);
    return session;
}

static Session *take_up(Record *record, Progress *progress)
{
    if (!record)
        return NULL;
    /* A crash may have come between paying for a booster and saving its move. */
    booster_stock_settle(progress, &record->attempt);
    if (!record->is_counted)
        booster_stock_refresh(progress, &record->attempt);
    Session *session = session_new(record, progress);
    session->has_fixed_seed |= record->is_aside && record->rival_kind == RIVAL_NONE;
    session->autosave.awaits_touch = true;
    history_open(&session->history, session->attempt);
    if (record->is_counted && record->attempt.game.status != STATUS_PLAYING)
        autosave_note(&session->autosave,
                      UNSAVED_MOVE); /* a crash came between its last move and its result */
    return session;
}

Session *session_open(Progress *progress, const char *name)
{
    progress_retry(progress);
    return take_up(saves_load(name, progress_notices(progress)), progress);
}

Session *session_continue(Progress *progress)
{
    progress_retry(progress);
    return take_up(saves_load_latest(progress_notices(progress)), progress);
}

Session *session_resume_or_start(const SessionSetup *setup)
{
    progress_retry(setup->progress);
    bool has_outdated_game = false;
    Record *saved = session_setup_find_saved(setup, &has_outdated_game);
    Session *session = saved ? take_up(saved, setup->progress) : session_start(setup);
    session->has_fixed_seed |= setup->has_seed;
    session->has_outdated_game = has_outdated_game && !saved;
    return session;
}

bool session_has_outdated_game(const Session *session)
{
    return session->has_outdated_game;
}

void session_seat(Session *session, const Seats *seats, Side own)
{
    Game *game = &session->attempt->game;
    session->seats = *seats;
    duel_let_open(game, game->duel.first == own ? SIDE_PLAYER : SIDE_RIVAL);
    history_start(&session->history, session->attempt);
}

void session_rename_seats(Session *session, const Seats *seats)
{
    session->seats = *seats;
}

void session_close(Session *session)
{
    if (!session)
        return;
    session_save_clock(session);
    autosave_list_if_endless(&session->autosave);
    autosave_hand_over(&session->autosave);
    autosave_free(&session->autosave);
    history_free(&session->history);
    record_free(session->record);
    free(session);
}

void session_forget_if_untouched(Session *session)
{
    const bool has_redo = session->attempt->moves.count > session->attempt->played;
    if (!session_has_moves(session) && !has_redo && !session->record->has_previous &&
        !session->record->is_counted)
        autosave_forget(&session->autosave);
}
