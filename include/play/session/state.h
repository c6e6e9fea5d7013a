/* What the parts of play/session.h share. */
#pragma once

#include "game/mode.h"
#include "play/history.h"
#include "play/session.h"

/* Short enough to read out to a friend. */
enum { NEW_SEED_MAX = 999999999 };

struct Session {
    Record *record;
    Attempt *attempt; /* the record's */
    History history;
    Autosave autosave;
    Seats seats;
    bool has_fixed_seed, needs_deal, has_outdated_game;
};

static inline bool session_is_duel(const Session *session)
{
    return session->record->level.mode->has_rival;
}

/* A duel's outcome is the rival's to settle, and not the deal's. */
static inline bool session_wants_fair_deal(const Session *session)
{
    return !session->has_fixed_seed && level_has_goal(&session->record->level) &&
           !session_is_duel(session);
}

/* A bot's moves do not count. */
bool session_has_moves(const Session *session);

/* A game that is won or over cannot be undone, because its score is already in the progress. */
bool session_may_go_back(const Session *session);
