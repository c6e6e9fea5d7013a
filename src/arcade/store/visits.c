#include "arcade/store/visits.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "arcade/store/closing.h"
#include "arcade/store/limits.h"
#include "base/memory.h"
#include "base/text.h"

void visits_wake_lobby(Database *db)
{
    db_wake(db, "SELECT id FROM visits WHERE is_in_lobby");
}

void visit_drop_invitations(Database *db, VisitId invitee)
{
    db_wake(db, "UPDATE visits SET wish = 0, invitee = NULL WHERE invitee = ? RETURNING id",
            sql_int(invitee));
}

static void wake_watchers(Database *db, VisitId visit)
{
    db_wake(db, "SELECT id FROM visits WHERE watched_visit = ?", sql_int(visit));
}

/* They are shown how many watch. */
static void wake_watched(Database *db, VisitId watcher)
{
    db_wake(db,
            "SELECT v.id FROM visits w, visits v"
            " WHERE w.id = ? AND (v.id = w.watched_visit OR v.duel = w.watched_duel)",
            sql_int(watcher));
}

/* Coming and going */

static void adopt_privacy(Database *db, VisitId visit)
{
    db_run(db,
           "UPDATE visits SET allows_watching = p.allows_watching,"
           "  takes_invitations = p.takes_invitations"
           " FROM players p WHERE visits.id = ? AND p.id = player",
           sql_int(visit));
}

static void check_room(Database *db, const char *address)
{
    const int64_t alike =
        db_find_int(db, "SELECT count(*) FROM visits WHERE address = ?", sql_text(address));
    if (closing_is_on())
        db_fail(db, CLOSING_NOTICE);
    if (visits_count(db) >= limit_get(db, LIMIT_SESSIONS))
        db_fail(db, "Sorry, the arcade is full just now. Please try again in a little while.");
    if (*address && alike >= limit_get(db, LIMIT_PER_ADDRESS))
        db_fail(db, "Sorry, your address has as many sessions as one may. Please close one.");
}

bool visit_begin(Database *db, PlayerId player, const char *address, Visit *visit, Errors *errors)
{
    visits_sweep(db);
    db_begin(db);
    check_room(db, address);
    visit->id = db_find_int(db, "INSERT INTO visits (player, address) VALUES (?, ?) RETURNING id",
                            sql_id(player), sql_text(address));
    visit->wakeup = visit->id ? wakeup_listen(visit->id) : -1;
    if (visit->wakeup < 0)
        db_fail(db, strerror(errno));
    adopt_privacy(db, visit->id);
    visits_wake_lobby(db);
    if (db_commit(db))
        return true;
    if (visit->wakeup >= 0)
        close(visit->wakeup);
    return errors_add(errors, "%s", db_fault(db));
}

static void forget(Database *db, VisitId visit)
{
    db_begin(db);
    wake_watchers(db, visit);
    wake_watched(db, visit);
    db_wake(db, "SELECT invitee FROM visits WHERE id = ? AND invitee", sql_int(visit));
    visit_drop_invitations(db, visit);
    db_run(db, "DELETE FROM visits WHERE id = ?", sql_int(visit));
    db_run(db, "DELETE FROM broadcasts WHERE visit = ?", sql_int(visit));
    visits_wake_lobby(db);
    db_commit(db);
    wakeup_remove(visit);
}

void visit_end(Database *db, Visit visit)
{
    forget(db, visit.id);
    close(visit.wakeup);
}

bool visit_become(Database *db, VisitId visit, PlayerId player)
{
    db_begin(db);
    db_run(db, "UPDATE visits SET player = ? WHERE id = ?", sql_id(player), sql_int(visit));
    adopt_privacy(db, visit);
    visits_wake_lobby(db);
    return db_commit(db);
}

void visits_sweep(Database *db)
{
    struct {
        VisitId *items;
        size_t count, capacity;
    } dead = {0};
    for (Rows rows = db_select(db, "SELECT id FROM visits"); rows_next(&rows);) {
        const VisitId visit = rows_int(&rows);
        if (!wakeup_is_alive(visit))
            *LIST_APPEND(&dead) = visit;
    }
    for (size_t i = 0; i < dead.count; i++)
        forget(db, dead.items[i]);
    free(dead.items);
}

/* Looking */

/* clang-format off */
#define SELECT_VISITORS \
    "SELECT v.id, v.player, " SQL_NAME("p", "v.id") ", iif(p.last_duel, p.rating, 0)," \
    "  v.is_expelled, v.allows_watching, v.takes_invitations," \
    "  v.game, v.is_in_lobby, v.watched_visit, v.watched_duel," \
    "  v.wish, v.invitee, v.duel, d.is_private, " SQL_NAME("r", "s.visit") \
    " FROM visits v LEFT JOIN players p ON p.id = v.player LEFT JOIN duels d ON d.id = v.duel" \
    "  LEFT JOIN seats s ON s.duel = v.duel AND s.visit <> v.id" \
    "  LEFT JOIN players r ON r.id = s.player"
/* clang-format on */

static Visitor read_visitor(Rows *rows)
{
    Visitor visitor = {.id = rows_int(rows)};
    visitor.player = rows_int(rows);
    rows_copy(rows, visitor.name.text, sizeof visitor.name.text);
    visitor.rating = (int)rows_int(rows);
    visitor.is_expelled = rows_int(rows);
    visitor.privacy.allows_watching = rows_int(rows);
    visitor.privacy.takes_invitations = rows_int(rows);
    rows_copy(rows, visitor.activity.game, sizeof visitor.activity.game);
    visitor.activity.is_in_lobby = rows_int(rows);
    visitor.activity.watched_visit = rows_int(rows);
    visitor.activity.watched_duel = rows_int(rows);
    visitor.wish = (WishKind)rows_int(rows);
    visitor.invitee = rows_int(rows);
    visitor.duel = rows_int(rows);
    visitor.duel_is_private = rows_int(rows);
    rows_copy(rows, visitor.rival.text, sizeof visitor.rival.text);
    return visitor;
}

Visitor visits_get(Database *db, VisitId visit)
{
    Visitor visitor = {0};
    for (Rows rows = db_select(db, SELECT_VISITORS " WHERE v.id = ?", sql_int(visit));
         rows_next(&rows);)
        visitor = read_visitor(&rows);
    return visitor;
}

Visitors visits_list(Database *db)
{
    Visitors visitors = {0};
    for (Rows rows = db_select(
             db, SELECT_VISITORS " ORDER BY v.wish <> ?, v.duel IS NULL, v.game IS NULL, v.id",
             sql_int(WISH_ANYONE));
         rows_next(&rows);)
        *LIST_APPEND(&visitors) = read_visitor(&rows);
    return visitors;
}

int visits_count(Database *db)
{
    return (int)db_find_int(db, "SELECT count(*) FROM visits");
}

int visits_count_at_boards(Database *db)
{
    return (int)db_find_int(db, "SELECT count(coalesce(game, duel, watched_visit)) FROM visits");
}

int visits_count_watchers(Database *db, const Visitor *of)
{
    if (of->duel ? of->duel_is_private : !of->privacy.allows_watching)
        return 0;
    return (int)db_find_int(
        db, "SELECT count(*) FROM visits WHERE watched_visit = ? OR watched_duel = ?",
        sql_int(of->id), sql_id(of->duel));
}

/* Telling */

bool visit_set_activity(Database *db, VisitId visit, const Activity *activity)
{
    db_begin(db);
    wake_watched(db, visit);
    db_run(db,
           "UPDATE visits SET game = nullif(?, ''), is_in_lobby = ?, watched_visit = ?,"
           "  watched_duel = ? WHERE id = ?",
           sql_text(activity->game), sql_int(activity->is_in_lobby),
           sql_id(activity->watched_visit), sql_id(activity->watched_duel), sql_int(visit));
    wake_watched(db, visit);
    wake_watchers(db, visit);
    visits_wake_lobby(db);
    /* A new watcher may have missed a move since it last looked. */
    db_wake(db, "SELECT id FROM visits WHERE id = ? AND watched_visit", sql_int(visit));
    return db_commit(db);
}

bool visit_set_privacy(Database *db, const Visitor *visitor, Privacy privacy)
{
    const SqlValue watching = sql_int(privacy.allows_watching),
                   inviting = sql_int(privacy.takes_invitations);
    db_begin(db);
    db_run(db, "UPDATE players SET allows_watching = ?, takes_invitations = ? WHERE id = ?",
           watching, inviting, sql_id(visitor->player));
    db_wake(db,
            "UPDATE visits SET allows_watching = ?, takes_invitations = ?"
            " WHERE id = ? OR player = ? RETURNING id",
            watching, inviting, sql_int(visitor->id), sql_id(visitor->player));
    db_wake(db, "SELECT id FROM visits WHERE is_in_lobby OR watched_visit");
    return db_commit(db);
}

bool visit_broadcast(Database *db, VisitId visit, const char *record)
{
    db_begin(db);
    if (record)
        db_run(db, "REPLACE INTO broadcasts VALUES (?, ?)", sql_int(visit), sql_text(record));
    else
        db_run(db, "DELETE FROM broadcasts WHERE visit = ?", sql_int(visit));
    wake_watchers(db, visit);
    return db_commit(db);
}

char *visit_read_broadcast(Database *db, VisitId visit)
{
    return db_find_text(db,
                        "SELECT record FROM broadcasts JOIN visits ON id = visit"
                        " WHERE visit = ? AND allows_watching",
                        sql_int(visit));
}
