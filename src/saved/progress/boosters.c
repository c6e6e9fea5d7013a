/* The player's own boosters, and what each game has spent of them. */
#include "saved/progress/change.h"
#include "saved/state_file.h"

Boosters progress_boosters(const Progress *progress)
{
    const Book *book = &progress->book;
    Boosters boosters;
    for (int booster = 0; booster < BOOSTER_COUNT; booster++) {
        int64_t count = book->earned[booster];
        for (size_t i = 0; i < book->spendings.count; i++)
            count -= ((const Spending *)book->spendings.items[i])->boosters.count[booster];
        boosters.count[booster] = (uint8_t)CLAMP(count, 0, BOOSTER_STOCK_MAX);
    }
    return boosters;
}

Boosters progress_spent(const Progress *progress, uint64_t game)
{
    const Spending *spending = book_find_spending(&progress->book, game);
    return spending ? spending->boosters : (Boosters){0};
}

static bool can_afford(const Progress *progress, uint64_t game, Boosters spent)
{
    const Boosters own = progress_boosters(progress), before = progress_spent(progress, game);
    for (int i = 0; i < BOOSTER_COUNT; i++)
        if (spent.count[i] > own.count[i] + before.count[i])
            return false;
    return true;
}

bool progress_spend(Progress *progress, uint64_t game, Boosters spent)
{
    const int lock = progress_begin_change(progress, progress->notices);
    if (!can_afford(progress, game, spent)) {
        state_file_unlock(lock);
        return false;
    }
    Spending *spending = book_spending(&progress->book, game);
    uint8_t *counts = spending->boosters.count;
    for (int i = 0; i < BOOSTER_COUNT; i++)
        counts[i] = (uint8_t)MAX(spent.count[i], spending->is_final ? counts[i] : 0);
    spending->revision++;
    progress_end_change(progress, lock, progress->notices);
    return true;
}
