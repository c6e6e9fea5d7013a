/* What games bring: stars, scores and bouquets. */
#include "saved/progress/change.h"
#include "saved/progress/rewards.h"

const LevelProgress *progress_of_level(const Progress *progress, const char *pack_key,
                                       const char *level_id)
{
    static const LevelProgress none;
    const LevelProgress *found = book_find_level(&progress->book, pack_key, level_id);
    return found ? found : &none;
}

size_t progress_bouquet_count(const Progress *progress)
{
    return progress->book.bouquets.count;
}

const Bouquet *progress_bouquet(const Progress *progress, size_t index)
{
    return progress->book.bouquets.items[index];
}

Gains progress_add(Progress *progress, const Achievement *achievement)
{
    const int lock = progress_begin_change(progress, progress->notices);
    Book *book = &progress->book;
    const int stars_before = rewards_stars(book);
    Gains gains = book_enter(book, achievement);
    book_adopt_won_dailies(book);
    gains.earned = rewards_earn(book, achievement->level->mode, stars_before);
    Spending *spending = book_find_spending(book, achievement->score.game);
    if (spending && !achievement->goes_on) {
        spending->is_final = true;
        spending->revision++;
    }
    gains.saved = progress_end_change(progress, lock, progress->notices);
    return gains;
}
