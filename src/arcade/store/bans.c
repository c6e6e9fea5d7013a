#include "arcade/store/bans.h"

bool bans_keep_out(Database *db, PlayerId player, const char *address)
{
    return players_get(db, player).is_banned ||
           db_find_int(db, "SELECT 1 FROM banned_addresses WHERE address = ?", sql_text(address));
}

static bool expel_and_commit(Database *db)
{
    db_wake(db, "UPDATE visits SET is_expelled = 1 WHERE address IN banned_addresses"
                "  OR (SELECT is_banned FROM players p WHERE p.id = player) RETURNING id");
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
