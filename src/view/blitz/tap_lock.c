#include "view/blitz/tap_lock.h"

#include "modes/blitz/blitz.h"
#include "modes/blitz/groups.h"

/* In milliseconds, for the first miss and each after it. */
static const uint32_t lock_times[] = {0, 1000, 2000, 4000, 8000};

/* Not each tap in power play, or a lucky run would wipe out the misses of blind tapping. */
static bool cancels_a_miss(const Game *game)
{
    enum { EVERY = 4 };
    return blitz_has_power(game) && game->blitz.streak % EVERY == 0;
}

static void note_miss(TapLock *lock, uint32_t clock)
{
    lock->from = clock;
    lock->until = clock + lock_times[MIN(lock->misses, COUNT_OF(lock_times) - 1)];
    lock->misses++;
}

bool tap_lock_admits(TapLock *lock, const Game *game, Spot spot)
{
    const bool admits = !tap_lock_is_on(lock, game);
    const bool misses = !cells_any(blitz_target(game, spot));
    /* A tap that is only early, or a key that repeats, is no guess. */
    const bool is_excused =
        cells_has(game->blitz.falling, spot) || (lock->has_just_missed && lock->missed == spot);
    if (misses && !is_excused) {
        note_miss(lock, game->clock);
        lock->has_just_missed = true;
        lock->missed = spot;
    } else if (!misses && admits) {
        lock->has_just_missed = false;
        lock->misses -= lock->misses && cancels_a_miss(game);
    }
    return admits;
}
