/* How a duel stands, for either side. */
#pragma once

#include "game/game.h"

static inline SideState duel_side(const Game *game, Side side)
{
    SideState standing = {game->score, game->boosters, {0}};
    memcpy(standing.tally, game->tally, sizeof standing.tally);
    return side == game->duel.turn ? standing : game->duel.waiting;
}

/* From 1. */
static inline int duel_round(const Game *game)
{
    return MIN(game->duel.turns_done / 2 + 1, game->level->rounds);
}

/* Whether a duel that has ended was won by the side that opened it. */
static inline bool duel_first_won(const Game *game)
{
    return game->status == (game->duel.first == SIDE_PLAYER ? STATUS_WON : STATUS_LOST);
}
