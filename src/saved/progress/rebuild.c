#include "saved/progress/rebuild.h"

#include "saved/progress/rewards.h"
#include "saved/saves.h"

static void enter_best(const Record *best, time_t time, void *object)
{
    Book *book = object;
    const Achievement achievement = achievement_of(best, MAX(time, 0));
    book_enter(book, &achievement);
    rewards_make_good(book, best->level.mode);
}

static void enter_attempt(const Record *record, time_t time, void *book)
{
    (void)time;
    if (!record->is_counted)
        return;
    const DailyResult result = daily_result_of(record);
    book_note_day(book, &result);
}

bool rebuild_book(Book *book, Errors *notices)
{
    saves_visit_best(enter_best, book, notices);
    saves_visit_dailies(enter_attempt, book, notices);
    book_adopt_won_dailies(book);
    return book->levels.count || book->days.count || book->seen_packs.count ||
           book->bouquets.count || rewards_total(book) || book->stats.of[STAT_MOVES];
}
