#include "arcade/store/bans.h"

#include "arcade/store/referee.h"

const char *bans_refusal(Database *db, PlayerId player, const char *address)
{
    const bool is_banned =
        players_get(db, player).is_banned ||
        db_find_int(db, "SELECT 1 FROM banned_addresses WHERE address = ?", sql_text(address));
    return is_banned ? "Sorry, the host has closed this arcade to you." : NULL;
}

/* A banned duellist has used up every drop, so that the rival need not wait for them. */
static bool expel_and_commit(Database *db)
{
    db_wake(db, "UPDATE visits SET is_expelled = 1 WHERE address IN banned_addresses"
                "  OR (SELECT is_banned FROM players p WHERE p.id = player) RETURNING id");
    db_run(db,
           "UPDATE seats SET gone = coalesce(gone, ?), drops = ?"
           " WHERE duel IN (SELECT id FROM duels WHERE ended IS NULL)"
           "  AND (coalesce((SELECT address FROM visits WHERE id = visit), address)"
           "         IN banned_addresses"
           "       OR (SELECT is_banned FROM players p WHERE p.id = player))",
           sql_int(db_now()), sql_int(DROPS_ALLOWED + 1));
    db_wake(db, "SELECT id FROM visits WHERE duel");
    return db_commit(db);
}

bool bans_set_player(Database *db, PlayerId player, bool is_banned)
{
    db_begin(db);
    db_run(db, "UPDATE players SET is_banned = ? WHERE id = ?", sql_int(is_banned),
           sql_int(player));
    return expel_and_commit(db);
}

bool bans_set_address(Database *db, const char *address, bool is_banned)
{
    db_begin(db);
    db_run(db,
           is_banned ? "REPLACE INTO banned_addresses VALUES (?)"
                     : "DELETE FROM banned_addresses WHERE address = ?",
           sql_text(address));
    return expel_and_commit(db);
}
