/* A lock against tapping blindly. So many gems are in groups that taps at random would
 * win, and so repeated misses lock tapping, for longer each time. A locked tap is no move: the
 * rules and the record know nothing of it. */
#pragma once

#include "game/game.h"

/* Starts as {0}. Times are on the game's clock. */
typedef struct {
    unsigned misses; /* less one for every fourth tap in power play */
    uint32_t from, until;
    bool has_just_missed; /* the last tap was a miss, at `missed` */
    Spot missed;
} TapLock;

/* Takes note of a tap on the position `game`, and returns whether it is to be played. */
bool tap_lock_admits(TapLock *lock, const Game *game, Spot spot);

static inline bool tap_lock_is_on(const TapLock *lock, const Game *game)
{
    return game->status == STATUS_PLAYING && game->clock < lock->until;
}
