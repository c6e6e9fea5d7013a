/* What a star takes, in words. It is found by asking the rules, so it holds in every mode. */
#pragma once

#include "game/game.h"

typedef struct {
    char text[112]; /* "★★ 17,000 points", "★★★ save 7 moves"; empty for nothing */
} StarNeeds;

/* What a win needs for so many stars. Nothing if any win has them, or none can. */
StarNeeds star_needs(const Game *game, int stars);

/* For a game that is on: the next star if play can still bring it, else the last that it holds. */
StarNeeds star_needs_now(const Game *game, bool used_undo);
