/* The boosters of one game: the level's own, which are spent first, and the player's.
 * With no progress there are only the level's. */
#pragma once

#include "saved/progress.h"
#include "saved/record.h"

/* What a new game of the level has in hand. */
Boosters booster_stock_at_start(Progress *progress, const Level *level);

/* Takes from the player what the attempt's next move uses. False if another game has spent it. */
bool booster_stock_pay(Progress *progress, const Attempt *attempt, Move move);

/* Makes what the player has paid match the attempt's position, as after an undo. */
void booster_stock_settle(Progress *progress, const Attempt *attempt);

/* Gives a saved game what the player has now, as if it had begun with that. */
void booster_stock_refresh(Progress *progress, Attempt *attempt);
