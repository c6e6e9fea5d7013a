#include "play/booster_stock.h"

#include "game/mode.h"

Boosters booster_stock_at_start(Progress *progress, const Level *level)
{
    Boosters boosters = level->boosters;
    if (!progress || level->mode->has_rival)
        return boosters;
    progress_refresh(progress);
    const Boosters own = progress_boosters(progress);
    for (int i = 0; i < level->mode->booster_count; i++) {
        const Booster booster = level->mode->boosters[i];
        boosters.count[booster] =
            (uint8_t)MIN(boosters.count[booster] + own.count[booster], BOOSTER_STOCK_MAX);
    }
    return boosters;
}

static bool settle(Progress *progress, const Attempt *attempt, Boosters in_hand)
{
    if (!progress || attempt->game.level->mode->has_rival)
        return true;
    Boosters owed;
    for (int i = 0; i < BOOSTER_COUNT; i++) {
        const int used = attempt->boosters.count[i] - in_hand.count[i];
        owed.count[i] = (uint8_t)MAX(used - attempt->game.level->boosters.count[i], 0);
    }
    progress_refresh(progress);
    const Boosters paid = progress_spent(progress, attempt->id);
    return memcmp(&owed, &paid, sizeof owed) == 0 || progress_spend(progress, attempt->id, owed);
}

bool booster_stock_pay(Progress *progress, const Attempt *attempt, Move move)
{
    if (move.kind != MOVE_BOOSTER)
        return true;
    Boosters after = attempt->game.boosters;
    after.count[move.booster]--;
    return settle(progress, attempt, after);
}

void booster_stock_settle(Progress *progress, const Attempt *attempt)
{
    settle(progress, attempt, attempt->game.boosters);
}

void booster_stock_refresh(Progress *progress, Attempt *attempt)
{
    Game *game = &attempt->game;
    if (game->level->mode->has_rival) /* each side has just the level's */
        return;
    if (game_needs_booster(game)) /* without the boosters that it holds it would be lost */
        return;
    if (attempt->anchor.level) /* its moves do not account for its position */
        return;
    const Boosters fresh = booster_stock_at_start(progress, game->level);
    for (int i = 0; i < BOOSTER_COUNT; i++) {
        const int used = attempt->boosters.count[i] - game->boosters.count[i];
        if (used < 0) /* it holds more than it began with */
            continue;
        const int levels_own = MIN(used, game->level->boosters.count[i]);
        const int in_hand = CLAMP(fresh.count[i] - levels_own, 0, BOOSTER_STOCK_MAX - used);
        game->boosters.count[i] = (uint8_t)in_hand;
        attempt->boosters.count[i] = (uint8_t)(used + in_hand);
    }
}
