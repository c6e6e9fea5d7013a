/* Taking back a move or a restart, and playing the move again. */
#include "play/booster_stock.h"
#include "play/session/state.h"

static bool has_undo(const Session *session)
{
    return !level_is_timed(&session->record->level) && !session_is_duel(session) &&
           !session->record->is_counted;
}

bool session_may_go_back(const Session *session)
{
    const Status status = session_game(session)->status;
    return status == STATUS_PLAYING || (status == STATUS_LOST && has_undo(session));
}

static bool can_take_back_restart(const Session *session)
{
    return session->record->has_previous && !session_has_moves(session);
}

bool session_can_undo(const Session *session)
{
    const bool has_step = has_undo(session) && history_can_back(session->attempt);
    return session_may_go_back(session) && (has_step || can_take_back_restart(session));
}

static void take_back_restart(Session *session)
{
    Record *record = session->record;
    attempt_free(&record->attempt);
    record->attempt = record->previous;
    record->previous = (Attempt){0};
    record->has_previous = session->needs_deal = false;
    history_open(&session->history, session->attempt);
}

bool session_undo(Session *session)
{
    if (!session_can_undo(session))
        return false;
    if (can_take_back_restart(session)) {
        take_back_restart(session);
    } else {
        const int boosters_used = session_game(session)->boosters_used;
        history_back(&session->history, session->attempt);
        if (session_game(session)->boosters_used < boosters_used)
            booster_stock_settle(session->autosave.progress, session->attempt);
        session->attempt->used_undo = true;
    }
    autosave_note(&session->autosave, UNSAVED_MOVE);
    return true;
}

bool session_redo(Session *session, Trace *trace)
{
    Move move;
    if (!session_next_move(session, &move) ||
        !booster_stock_pay(session->autosave.progress, session->attempt, move))
        return false;
    history_forward(&session->history, session->attempt, trace);
    autosave_note(&session->autosave, UNSAVED_MOVE);
    return true;
}
