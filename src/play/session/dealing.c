/* A session's deal: making it fair, and starting over. */
#include <stdlib.h>

#include "base/entropy.h"
#include "bot/fair.h"
#include "game/duel.h"
#include "play/booster_stock.h"
#include "play/session/state.h"

static void deal(Session *session, uint64_t seed, bool fair)
{
    const Level *level = &session->record->level;
    attempt_free(session->attempt);
    attempt_start(session->attempt, level, seed,
                  booster_stock_at_start(session->autosave.progress, level));
    session->attempt->id = entropy_id();
    session->attempt->fair = fair;
    history_start(&session->history, session->attempt);
    autosave_note(&session->autosave, UNSAVED_MOVE);
}

bool session_needs_deal(const Session *session)
{
    return session->needs_deal;
}

void session_deal(Session *session)
{
    if (!session->needs_deal)
        return;
    uint64_t seed = session->attempt->seed;
    MoveList line = {0};
    const bool fair = fair_deal(&session->record->level, &seed, &line);
    free(line.items);
    session->needs_deal = false;
    if (seed != session->attempt->seed)
        deal(session, seed, fair);
    session->attempt->fair = fair;
    autosave_note(&session->autosave, UNSAVED_MOVE);
}

/* Deals again, keeping for undo a game that has moves to come back to. */
static void start_over(Session *session, uint64_t seed, bool fair)
{
    Record *record = session->record;
    if (session->record->is_counted)
        return;
    if (session_game(session)->status != STATUS_PLAYING)
        session_save_clock(session);
    if (session_game(session)->status != STATUS_PLAYING || session->autosave.is_superseded)
        autosave_hand_over(&session->autosave);
    autosave_list_if_endless(&session->autosave);
    if (session_has_moves(session)) {
        attempt_free(&record->previous);
        record->has_previous = session_may_go_back(session);
        if (record->has_previous) {
            record->previous = record->attempt;
            record->attempt.moves = (MoveList){0};
        }
    }
    deal(session, seed, fair);
}

void session_same_deal(Session *session)
{
    start_over(session, session->attempt->seed, session->attempt->fair);
}

void session_restart(Session *session)
{
    if (session->has_fixed_seed) {
        session_same_deal(session);
        return;
    }
    uint64_t seed = entropy_up_to(NEW_SEED_MAX);
    if (session_is_duel(session) && duel_opener(seed) == session_game(session)->duel.first)
        seed ^= 1; /* the sides take turns to open */
    start_over(session, seed, false);
    session->needs_deal = session_wants_fair_deal(session);
}

Replay *session_winning_line(const Session *session)
{
    MoveList line = {0};
    if ((session->attempt->fair || session->has_fixed_seed) && !session_is_duel(session) &&
        fair_line(&session->record->level, session->attempt->seed, &line))
        return replay_of_moves(session->record, session->attempt->boosters, line);
    free(line.items);
    return NULL;
}
