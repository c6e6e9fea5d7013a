#include "arcade/store/pairing.h"

#include "arcade/store/live_duel.h"

static const char *word_of(const Wish *wish)
{
    return wish->kind == WISH_WORD ? wish->word.text : NULL;
}

static VisitId person_of(const Wish *wish)
{
    return wish->kind == WISH_PERSON ? wish->person : 0;
}

/* The one who has waited longest. No player meets their own other window. */
static VisitId find_match(Database *db, const Visitor *me, const Wish *wish)
{
    VisitId match = 0;
    for (Rows rows = db_select(db,
                               "SELECT id FROM visits WHERE id <> ?1 AND player IS NOT ?2"
                               "  AND iif(?3 NOT NULL, word = ?3,"
                               "          id = coalesce(?4, id) AND (wish = ?5 OR invitee = ?1))"
                               " ORDER BY wished",
                               sql_int(me->id), sql_int(me->player), sql_text(word_of(wish)),
                               sql_id(person_of(wish)), sql_int(WISH_ANYONE));
         rows_next(&rows);) {
        const VisitId visit = rows_int(&rows);
        if (!match && wakeup_is_alive(visit))
            match = visit;
    }
    return match;
}

static bool have_met(Database *db, VisitId one, VisitId other)
{
    return db_find_int(
        db, "SELECT 1 FROM seats a JOIN seats b USING (duel) WHERE a.visit = ? AND b.visit = ?",
        sql_int(one), sql_int(other));
}

/* One who takes no invitations may still be asked for a rematch. */
static void check_invitee(Database *db, const Visitor *me, VisitId person)
{
    const Visitor invitee = visits_get(db, person);
    if (!invitee.id || !wakeup_is_alive(person))
        db_fail(db, "they have left");
    else if (invitee.id == me->id || (me->player && invitee.player == me->player))
        db_fail(db, "that is you");
    else if (invitee.duel)
        db_fail(db, "they are in a duel");
    else if (!invitee.privacy.takes_invitations && !have_met(db, me->id, person))
        db_fail(db, "they take no invitations");
}

static void leave_wish(Database *db, const Visitor *me, const Wish *wish)
{
    if (wish->kind == WISH_PERSON)
        check_invitee(db, me, wish->person);
    db_run(db, "UPDATE visits SET wish = ?, word = ?, invitee = ?, wished = ? WHERE id = ?",
           sql_int(wish->kind), sql_text(word_of(wish)), sql_id(person_of(wish)), sql_int(db_now()),
           sql_int(me->id));
    db_wake(db, "SELECT id FROM visits WHERE id = ? OR is_in_lobby", sql_id(person_of(wish)));
}

bool pairing_wish(Database *db, VisitId visit, const Wish *wish)
{
    db_begin(db);
    const Visitor me = visits_get(db, visit);
    if (me.duel)
        return db_commit(db);
    db_wake(db, "SELECT id FROM visits WHERE id IN (?, ?)", sql_int(visit), sql_id(me.invitee));
    const VisitId match = wish->kind == WISH_NONE ? 0 : find_match(db, &me, wish);
    if (match)
        live_duel_create(db, visit, match, word_of(wish));
    else
        leave_wish(db, &me, wish);
    return db_commit(db);
}

VisitId pairing_inviter(Database *db, VisitId visit)
{
    return db_find_int(db, "SELECT id FROM visits WHERE invitee = ? ORDER BY wished",
                       sql_int(visit));
}

bool pairing_decline(Database *db, VisitId visit, VisitId inviter)
{
    db_begin(db);
    db_wake(db,
            "UPDATE visits SET wish = 0, invitee = NULL WHERE id = ? AND invitee = ? RETURNING id",
            sql_int(inviter), sql_int(visit));
    db_wake(db, "SELECT id FROM visits WHERE id = ? OR is_in_lobby", sql_int(visit));
    return db_commit(db);
}
