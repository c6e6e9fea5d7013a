/* A session's deal: making it fair, and starting over. */
#include <stdlib.h>

#include "base/entropy.h"
#include "bot/fair.h"
#include "game/duel.h"
#include "game/guide.h"
#include "game/trace.h"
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

/* Whether chance adds to the match of the guided move, so that it may make another special than
 * the guide speaks of. */
static bool spoils_guide(const Level *level, uint64_t seed)
{
    if (!level->guide.count)
        return false;
    Game game;
    game_start(&game, level, seed, level->boosters);
    const GuideStep *step = guide_step(&game, seed, NULL, 0);
    Trace trace = {0};
    if (step)
        game_play(&game, step->move, &trace);
    size_t wave = 0;
    while (wave < trace.count && trace.items[wave].kind != BEAT_WAVE)
        wave++;
    const bool spoils = wave < trace.count &&
                        cells_any(trace.items[wave].cells & level->pattern.plane[PLANE_UNDEALT]);
    trace_free(&trace);
    return spoils;
}

/* Moves `seed` on to a deal that suits the guide, if there is one near, and returns whether it is
 * fair. */
static bool find_deal(const Level *level, uint64_t *seed)
{
    enum { GUIDED_DEALS_TRIED = 32, SEARCHES_MAX = 4 };
    bool fair = false;
    for (int search = 0; search < SEARCHES_MAX; search++) {
        for (int i = 0; i < GUIDED_DEALS_TRIED && spoils_guide(level, *seed); i++)
            ++*seed;
        const uint64_t suited = *seed;
        MoveList line = {0};
        fair = fair_deal(level, seed, &line);
        free(line.items);
        if (*seed == suited || !spoils_guide(level, *seed))
            break;
    }
    return fair;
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
    const bool fair = find_deal(&session->record->level, &seed);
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
