/* Keeping out a player, an address or everyone. A banned player's scores are hidden, and nothing is
 * deleted. */
#pragma once

#include "arcade/store/players.h"

/* What to tell one who is banned, or NULL. */
const char *bans_refusal(Database *db, PlayerId player, const char *address);

bool bans_is_closed(void);
#define CLOSING_NOTICE "Sorry, the host has closed the arcade for now. Please come again later."

/* Each also ends the visits that it covers, and a ban loses their duels. They return whether the
 * change was stored. */
bool bans_set_player(Database *db, PlayerId player, bool is_banned);
bool bans_set_address(Database *db, const char *address, bool is_banned);
bool bans_set_closed(Database *db, bool is_closed);
