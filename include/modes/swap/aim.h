/* What serves a level's goals, for a fish to fly at. Private to the swap rules. */
#pragma once

#include "game/game.h"

/* The cells where one more hit, besides those on `hit`, would serve a goal that is still open. */
Cells aim_targets(const Game *game, Cells hit);

/* The cells where a blast would harm the piece or its cover. */
Cells aim_breakable(const Game *game);
