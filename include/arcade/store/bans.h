/* Keeping a player or an address out. A banned player's scores are hidden, not deleted. */
#pragma once

#include "arcade/store/players.h"

/* What to tell one who is banned, or NULL. */
const char *bans_refusal(Database *db, PlayerId player, const char *address);

/* A ban also ends the visits that it covers, and loses their duels. These return whether the change
 * was stored. */
bool bans_set_player(Database *db, PlayerId player, bool is_banned);
bool bans_set_address(Database *db, const char *address, bool is_banned);
