/* The lifetime figures, and the badges that follow from them. */
#include "saved/progress/book_stats.h"
#include "saved/progress/change.h"

Stats progress_stats(const Progress *progress)
{
    return book_stats(&progress->book);
}

void progress_add_stats(Progress *progress, const Stats *more)
{
    if (memcmp(more, &(Stats){0}, sizeof *more) == 0)
        return;
    const int lock = progress_begin_change(progress, NULL);
    stats_add(&progress->book.stats, more);
    progress_end_change(progress, lock, NULL);
}

BadgeSet progress_badges(const Progress *progress)
{
    BadgeSet set = 0;
    for (int i = 0; i < BADGE_COUNT; i++)
        set |= (BadgeSet)(progress->book.badge_days[i] != 0) << i;
    return set;
}

Day progress_badge_day(const Progress *progress, int badge)
{
    return progress->book.badge_days[badge];
}

static BadgeSet badges_due(const Progress *progress)
{
    const Stats stats = progress_stats(progress);
    return badges_deserved(&stats) & ~progress_badges(progress);
}

BadgeSet progress_award_badges(Progress *progress)
{
    if (!badges_due(progress))
        return 0;
    const int lock = progress_begin_change(progress, NULL);
    const BadgeSet due = badges_due(progress); /* another window may have been first */
    for (int i = 0; i < BADGE_COUNT; i++)
        if (due >> i & 1)
            progress->book.badge_days[i] = MAX(day_today(), 1);
    progress_end_change(progress, lock, NULL);
    return due;
}
