/* How a duel stands, for either side. */
#pragma once

#include "game/game.h"

enum { TURN_MOVES = 2 };
enum { DUEL_POINT_WORTH = 1000 }; /* to the mode's `evaluate` */

static inline Side duel_opener(uint64_t seed)
{
    return seed % 2 ? SIDE_PLAYER : SIDE_RIVAL;
}

/* For a duel that has just been dealt. */
static inline void duel_let_open(Game *game, Side side)
{
    game->duel.first = game->duel.turn = side;
}

static inline SideState duel_side(const Game *game, Side side)
{
    SideState standing = {game->score, game->boosters, {0}};
    memcpy(standing.tally, game->tally, sizeof standing.tally);
    return side == game->duel.turn ? standing : game->duel.waiting;
}

/* How much of the level's goals a side has still to do. */
static inline int64_t duel_work_left(const Game *game, Side side)
{
    const uint32_t *tally = side == game->duel.turn ? game->tally : game->duel.waiting.tally;
    int64_t left = 0;
    for (int goal = 0; goal < game->level->goal_count; goal++)
        left += MAX((int64_t)game->level->goals[goal].count - tally[goal], 0);
    return left;
}

/* Above 0 if the player leads: by the goals, and where those are even, by points. */
static inline int64_t duel_lead(const Game *game)
{
    const int64_t nearer = duel_work_left(game, SIDE_RIVAL) - duel_work_left(game, SIDE_PLAYER);
    return nearer ? nearer : duel_side(game, SIDE_PLAYER).score - duel_side(game, SIDE_RIVAL).score;
}

/* From 1. */
static inline int duel_round(const Game *game)
{
    return MIN(game->duel.turns_done / 2 + 1, game->level->rounds);
}

/* That of the rival's next turn, or of this one if it is the rival's. */
static inline int duel_rivals_round(const Game *game)
{
    return (game->duel.turns_done + (game->duel.turn == SIDE_PLAYER)) / 2 + 1;
}

/* The round in which the rival will next play its trick, or 0 if there is none. */
static inline int duel_trick_round(const Game *game)
{
    const Effect *trick = &game->level->rival.trick;
    const int every = MAX(trick->every, 1);
    const int round = (duel_rivals_round(game) + every - 1) / every * every;
    const bool is_on = game->status == STATUS_PLAYING && round <= game->level->rounds;
    return trick->is_given && is_on ? round : 0;
}

/* Whether it follows this turn of the rival's, or the next. */
static inline bool duel_trick_is_next(const Game *game)
{
    return duel_trick_round(game) == duel_rivals_round(game);
}

/* Whether the player has made a move or used a booster. */
static inline bool duel_player_has_moved(const Game *game)
{
    const DuelState *duel = &game->duel;
    const int opening_turn = duel->first == SIDE_RIVAL;
    if (duel->turns_done != opening_turn)
        return duel->turns_done > opening_turn;
    return duel->moves_left < TURN_MOVES || duel->has_earned_move ||
           memcmp(&game->boosters, &game->level->boosters, sizeof game->boosters) != 0;
}

/* Whether a duel that has ended was won by the side that opened it. */
static inline bool duel_first_won(const Game *game)
{
    return game->status == (game->duel.first == SIDE_PLAYER ? STATUS_WON : STATUS_LOST);
}
