#include "arcade/store/live_duel.h"

#include <math.h>
#include <string.h>

#include "arcade/store/limits.h"
#include "arcade/store/secret.h"
#include "format/installed_packs.h"
#include "game/duel.h"
#include "modes/modes.h"

/* Beyond these, a duel is kept only while it is someone's latest rated one. */
enum { DUELS_KEPT = 1000 };

/* Reading. It is one statement, so that no change can fall between the duel and its seats. */

static void read_duellist(Rows *rows, Duellist *duellist)
{
    duellist->visit = rows_int(rows);
    duellist->player = rows_int(rows);
    rows_copy(rows, duellist->name.text, sizeof duellist->name.text);
    duellist->rating = (int)rows_int(rows);
    duellist->rating_change = (int)rows_int(rows);
    duellist->gone = rows_int(rows);
    duellist->drops = (int)rows_int(rows);
    duellist->lapses = (int)rows_int(rows);
    duellist->saying = (int)rows_int(rows);
    duellist->said = rows_int(rows);
}

static void read_duel(Rows *rows, LiveDuel *duel)
{
    duel->turn_ends = rows_int(rows);
    duel->paused = rows_int(rows);
    duel->ending = (DuelEnding)rows_int(rows);
    duel->has_winner = rows_int(rows);
    duel->winner = rows_int(rows) ? SIDE_RIVAL : SIDE_PLAYER;
    duel->record = record_parse(rows_text(rows));
}

bool live_duel_load(Database *db, DuelId id, LiveDuel *duel)
{
    /* clang-format off */
    static const char sql[] =
        "SELECT side, visit, player, " SQL_NAME("p", "visit") ", rating, rating_change,"
        "  gone, drops, lapses, saying, said,"
        "  turn_ends, paused, ending, winner NOT NULL, winner, record"
        " FROM duels d JOIN seats ON duel = d.id LEFT JOIN players p ON p.id = player"
        " WHERE d.id = ? ORDER BY side";
    /* clang-format on */
    *duel = (LiveDuel){.id = id};
    for (Rows rows = db_select(db, sql, sql_int(id)); rows_next(&rows);) {
        const Side side = rows_int(&rows) ? SIDE_RIVAL : SIDE_PLAYER;
        read_duellist(&rows, &duel->sides[side]);
        if (side == SIDE_RIVAL)
            read_duel(&rows, duel);
    }
    return duel->record;
}

bool live_duel_side_of(const LiveDuel *duel, VisitId visit, Side *side)
{
    *side = duel->sides[SIDE_PLAYER].visit == visit ? SIDE_PLAYER : SIDE_RIVAL;
    return duel->sides[*side].visit == visit;
}

/* Beginning */

void live_duel_wake(Database *db, DuelId id)
{
    db_wake(db, "SELECT visit FROM seats WHERE duel = ?", sql_int(id));
    db_wake(db,
            "SELECT id FROM visits WHERE watched_duel = ?1"
            "  OR watched_visit IN (SELECT visit FROM seats WHERE duel = ?1)",
            sql_int(id));
}

static char *deal(void)
{
    Level level = mode_default_level(MODE_DUEL);
    stpcpy(level.id, "live");
    stpcpy(level.title, "Live duel");
    level_prepare(&level, &(Errors){0});
    uint64_t seed = secret_number();
    seed ^= duel_opener(seed) != SIDE_PLAYER;
    Record *record = record_new(DUELS_PACK_ID, &level, seed, level.boosters);
    record->has_two_players = true;
    char *text = record_text(record);
    record_free(record);
    return text;
}

static VisitId choose_opener(Database *db, VisitId one, VisitId other)
{
    const VisitId went_second =
        db_find_int(db,
                    "SELECT second.visit FROM seats second JOIN seats first USING (duel)"
                    " WHERE second.side AND NOT first.side"
                    "  AND second.visit IN (?1, ?2) AND first.visit IN (?1, ?2) ORDER BY duel DESC",
                    sql_int(one), sql_int(other));
    return went_second ? went_second : secret_number() % 2 ? one : other;
}

static void seat(Database *db, DuelId duel, Side side, VisitId visit)
{
    db_run(db,
           "INSERT INTO seats (duel, side, visit, player, address)"
           " SELECT ?, ?, id, player, address FROM visits WHERE id = ?",
           sql_int(duel), sql_int(side), sql_int(visit));
    db_run(db, "UPDATE visits SET duel = ?, wish = 0, word = NULL, invitee = NULL WHERE id = ?",
           sql_int(duel), sql_int(visit));
    visit_drop_invitations(db, visit);
}

DuelId live_duel_create(Database *db, VisitId one, VisitId other, const char *word)
{
    const VisitId opener = choose_opener(db, one, other);
    char *record = deal();
    const DuelId id = db_find_int(
        db,
        "INSERT INTO duels (word, turn_ends, record, is_private)"
        " SELECT ?, ?, ?, NOT min(allows_watching) FROM visits WHERE id IN (?, ?) RETURNING id",
        sql_text(word), sql_int(db_now() + 1000 * limit_get(db, LIMIT_TURN_SECONDS)),
        sql_text(record), sql_int(one), sql_int(other));
    free(record);
    seat(db, id, SIDE_PLAYER, opener);
    seat(db, id, SIDE_RIVAL, opener == one ? other : one);
    live_duel_wake(db, id);
    visits_wake_lobby(db);
    return id;
}

/* Ending */

int live_duel_rating_change(int rating, int other_rating, double result)
{
    enum { MOST = 32, TENFOLD_ODDS = 400 };
    const double expected = 1 / (1 + pow(10, (other_rating - rating) / (double)TENFOLD_ODDS));
    return (int)lround((double)MOST * (result - expected));
}

static void rate(Database *db, LiveDuel *duel)
{
    Duellist *sides = duel->sides;
    const double result = !duel->has_winner ? 0.5 : duel->winner == SIDE_PLAYER;
    sides[SIDE_PLAYER].rating_change =
        live_duel_rating_change(sides[SIDE_PLAYER].rating, sides[SIDE_RIVAL].rating, result);
    sides[SIDE_RIVAL].rating_change = -sides[SIDE_PLAYER].rating_change;
    for (Side side = SIDE_PLAYER; side <= SIDE_RIVAL; side++)
        db_run(db,
               "UPDATE players SET rating = rating + ?, wins = wins + ?, losses = losses + ?,"
               "  draws = draws + ?, last_duel = ? WHERE id = ?",
               sql_int(sides[side].rating_change),
               sql_int(duel->has_winner && duel->winner == side),
               sql_int(duel->has_winner && duel->winner != side), sql_int(!duel->has_winner),
               sql_int(duel->id), sql_int(sides[side].player));
}

static void forget_if_spare(Database *db, DuelId id, DuelId latest)
{
    if (id <= latest - DUELS_KEPT &&
        db_run(db,
               "DELETE FROM duels WHERE id = ?1 AND ended"
               "  AND NOT EXISTS (SELECT 1 FROM players WHERE last_duel = ?1)",
               sql_int(id)))
        db_run(db, "DELETE FROM seats WHERE duel = ?", sql_int(id));
}

static void finish(Database *db, LiveDuel *duel)
{
    DuelId earlier[2];
    for (Side side = SIDE_PLAYER; side <= SIDE_RIVAL; side++)
        earlier[side] = db_find_int(db, "SELECT last_duel FROM players WHERE id = ?",
                                    sql_id(duel->sides[side].player));
    if (live_duel_is_rated(duel))
        rate(db, duel);
    db_run(db, "UPDATE duels SET ended = ?, ending = ?, winner = iif(?, ?, NULL) WHERE id = ?",
           sql_int(db_now()), sql_int(duel->ending), sql_int(duel->has_winner),
           sql_int(duel->winner), sql_int(duel->id));
    db_run(db, "UPDATE visits SET duel = NULL WHERE duel = ?", sql_int(duel->id));
    forget_if_spare(db, earlier[SIDE_PLAYER], duel->id);
    forget_if_spare(db, earlier[SIDE_RIVAL], duel->id);
    forget_if_spare(db, duel->id - DUELS_KEPT, duel->id);
    visits_wake_lobby(db);
}

void live_duel_store(Database *db, LiveDuel *duel)
{
    live_duel_wake(db, duel->id);
    if (duel->ending != DUEL_GOES_ON)
        finish(db, duel);
    char *record = record_text(duel->record);
    db_run(db, "UPDATE duels SET record = ?, turn_ends = ?, paused = ? WHERE id = ?",
           sql_text(record), sql_int(duel->turn_ends), sql_id(duel->paused), sql_int(duel->id));
    free(record);
    for (Side side = SIDE_PLAYER; side <= SIDE_RIVAL; side++) {
        const Duellist *duellist = &duel->sides[side];
        db_run(db,
               "UPDATE seats SET visit = ?, gone = ?, drops = ?, lapses = ?, rating_change = ?"
               " WHERE duel = ? AND side = ?",
               sql_int(duellist->visit), sql_id(duellist->gone), sql_int(duellist->drops),
               sql_int(duellist->lapses), sql_int(duellist->rating_change), sql_int(duel->id),
               sql_int(side));
    }
}
