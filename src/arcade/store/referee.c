#include "arcade/store/referee.h"

#include <stdlib.h>

#include "arcade/store/limits.h"
#include "arcade/store/secret.h"
#include "base/memory.h"

static const Game *game_of(const LiveDuel *duel)
{
    return &duel->record->attempt.game;
}

static void award(LiveDuel *duel, Side winner, DuelEnding ending)
{
    duel->ending = ending;
    duel->has_winner = true;
    duel->winner = winner;
}

static void play(Database *db, LiveDuel *duel, Move move, int64_t now)
{
    const Game *game = game_of(duel);
    const int turns = game->duel.turns_done;
    attempt_play(&duel->record->attempt, move, NULL);
    if (game->status == STATUS_OVER)
        duel->ending = DUEL_PLAYED_OUT;
    else if (game->status != STATUS_PLAYING)
        award(duel, game->status == STATUS_WON ? SIDE_PLAYER : SIDE_RIVAL, DUEL_PLAYED_OUT);
    else if (game->duel.turns_done != turns)
        duel->turn_ends =
            (duel->paused ? duel->paused : now) + 1000 * limit_get(db, LIMIT_TURN_SECONDS);
}

/* What time brings */

static bool has_just_dropped(const Duellist *duellist)
{
    return !duellist->gone && !wakeup_is_alive(duellist->visit);
}

int64_t referee_return_by(Database *db, const Duellist *duellist)
{
    return duellist->gone + 1000 * limit_get(db, LIMIT_RETURN_SECONDS);
}

static bool has_deserted(Database *db, const Duellist *duellist, int64_t now)
{
    return duellist->gone &&
           (duellist->drops > DROPS_ALLOWED || now >= referee_return_by(db, duellist));
}

static bool has_turn_run_out(const LiveDuel *duel, int64_t now)
{
    return !duel->paused && now >= duel->turn_ends;
}

/* A process that was still there would have settled the last deadline, so it went before that. */
static void note_drops(Database *db, LiveDuel *duel, int64_t now)
{
    const int64_t deadline =
        duel->paused ? referee_return_by(db, &(Duellist){.gone = duel->paused}) : duel->turn_ends;
    for (Duellist *duellist = duel->sides; duellist < duel->sides + 2; duellist++) {
        if (!has_just_dropped(duellist))
            continue;
        duellist->gone = MIN(now, deadline);
        duellist->drops++;
        duel->paused = duel->paused ? duel->paused : duellist->gone;
    }
}

static void lapse(Database *db, LiveDuel *duel, int64_t now)
{
    const Game *game = game_of(duel);
    const Side idler = game->duel.turn;
    if (++duel->sides[idler].lapses >= LAPSES_TO_LOSE)
        award(duel, side_other(idler), DUEL_TIMED_OUT);
    while (duel->ending == DUEL_GOES_ON && game->duel.turn == idler)
        play(db, duel, game_move(game, (unsigned)(secret_number() % game->move_count)), now);
}

/* No one wins by desertion while gone too. */
static void settle(Database *db, LiveDuel *duel)
{
    const int64_t now = db_now();
    note_drops(db, duel, now);
    for (Side side = SIDE_PLAYER; side <= SIDE_RIVAL; side++) {
        const Duellist *other = &duel->sides[side_other(side)];
        if (!has_deserted(db, &duel->sides[side], now))
            continue;
        if (has_deserted(db, other, now))
            duel->ending = DUEL_ABANDONED;
        else if (!other->gone)
            award(duel, side_other(side), DUEL_DESERTED);
    }
    if (has_turn_run_out(duel, now))
        lapse(db, duel, now);
}

bool referee_is_due(Database *db, const LiveDuel *duel)
{
    if (duel->ending != DUEL_GOES_ON)
        return false;
    const int64_t now = db_now();
    bool is_due = has_turn_run_out(duel, now);
    for (Side side = SIDE_PLAYER; side <= SIDE_RIVAL; side++) {
        const Duellist *other = &duel->sides[side_other(side)];
        is_due |= has_just_dropped(&duel->sides[side]) ||
                  (has_deserted(db, &duel->sides[side], now) &&
                   (!other->gone || has_deserted(db, other, now)));
    }
    return is_due;
}

/* Changes. Each is begin_change, and then end_change whatever that returned. */

/* Returns whether the duel still goes on once it is settled. */
static bool begin_change(Database *db, DuelId id, LiveDuel *duel)
{
    db_begin(db);
    if (!live_duel_load(db, id, duel) || duel->ending != DUEL_GOES_ON) {
        db_fail(db, "the duel is over");
        return false;
    }
    settle(db, duel);
    return duel->ending == DUEL_GOES_ON;
}

static bool end_change(Database *db, LiveDuel *duel)
{
    if (duel->record)
        live_duel_store(db, duel);
    record_free(duel->record);
    return db_commit(db);
}

void referee_settle(Database *db, DuelId id)
{
    LiveDuel duel;
    begin_change(db, id, &duel);
    end_change(db, &duel);
}

void referee_settle_all(Database *db)
{
    static const char next[] =
        "SELECT min(d.id) FROM duels d WHERE ended IS NULL AND d.id > ? AND NOT EXISTS"
        "  (SELECT 1 FROM seats JOIN visits v ON v.id = visit WHERE seats.duel = d.id)";
    for (DuelId id = 0; (id = db_find_int(db, next, sql_int(id)));)
        referee_settle(db, id);
}

static const char *refusal_of(const LiveDuel *duel, VisitId visit, size_t number, Move move)
{
    if (duel->ending != DUEL_GOES_ON || duel->record->attempt.played != number)
        return "the move came too late";
    if (duel->sides[game_of(duel)->duel.turn].visit != visit)
        return "it is not your turn";
    return game_refusal(game_of(duel), move);
}

bool referee_play(Database *db, DuelId id, VisitId visit, size_t number, Move move)
{
    LiveDuel duel;
    const bool goes_on = begin_change(db, id, &duel);
    const char *refusal = goes_on ? refusal_of(&duel, visit, number, move) : "the duel is over";
    if (!refusal) {
        duel.sides[game_of(&duel)->duel.turn].lapses = 0;
        play(db, &duel, move, db_now());
    }
    const bool is_stored = end_change(db, &duel);
    if (refusal)
        db_fail(db, refusal);
    return is_stored && !refusal;
}

bool referee_resign(Database *db, DuelId id, VisitId visit)
{
    LiveDuel duel;
    Side side;
    if (begin_change(db, id, &duel) && live_duel_side_of(&duel, visit, &side))
        award(&duel, side_other(side), DUEL_RESIGNED);
    return end_change(db, &duel);
}

bool referee_say(Database *db, DuelId id, VisitId visit, int saying)
{
    db_begin(db);
    if (!db_run(db,
                "UPDATE seats SET saying = ?1, said = ?2"
                " WHERE duel = ?3 AND visit = ?4 AND abs(?2 - coalesce(said, 0)) >= ?5",
                sql_int(saying), sql_int(db_now()), sql_int(id), sql_int(visit),
                sql_int(SAYING_GAP_MILLISECONDS)))
        db_fail(db, "you have only just said something");
    live_duel_wake(db, id);
    return db_commit(db);
}

/* Coming back */

static void take_seat(Database *db, LiveDuel *duel, Side side, VisitId visit)
{
    live_duel_wake(db, duel->id); /* while the seat still names the window that loses it */
    db_run(db, "UPDATE visits SET duel = iif(id = ?1, ?2, NULL) WHERE id IN (?1, ?3)",
           sql_int(visit), sql_int(duel->id), sql_int(duel->sides[side].visit));
    duel->sides[side].visit = visit;
    duel->sides[side].gone = 0;
    if (duel->paused && !duel->sides[side_other(side)].gone) {
        duel->turn_ends += db_now() - duel->paused;
        duel->paused = 0;
    }
    visits_wake_lobby(db);
}

/* The duel's id and the side, as 2 * id + side; or 0. An empty seat goes before one that another
 * window of the player's still has. */
static int64_t find_seat(Database *db, VisitId visit, const char *word)
{
    return db_find_int(db,
                       "SELECT 2 * d.id + side FROM visits v, duels d JOIN seats s ON s.duel = d.id"
                       " WHERE v.id = ?1 AND ended IS NULL AND s.player IS v.player AND (v.player"
                       "  OR (s.address = v.address AND (?2 IS NULL OR d.word = ?2)"
                       "      AND s.visit NOT IN (SELECT id FROM visits)))"
                       " ORDER BY s.visit IN (SELECT id FROM visits)",
                       sql_int(visit), sql_text(word));
}

void referee_reseat(Database *db, VisitId visit, const char *word)
{
    const int64_t seat = find_seat(db, visit, word);
    if (!seat)
        return;
    const Side side = seat % 2 ? SIDE_RIVAL : SIDE_PLAYER;
    LiveDuel duel;
    if (begin_change(db, seat / 2, &duel) && find_seat(db, visit, word) == seat &&
        !has_deserted(db, &duel.sides[side], db_now()))
        take_seat(db, &duel, side, visit);
    end_change(db, &duel);
}
