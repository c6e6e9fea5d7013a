/* The progress of the daily. */
#include "saved/progress/book_stats.h"
#include "saved/progress/change.h"
#include "saved/state_file.h"

size_t progress_day_count(const Progress *progress)
{
    return progress->book.days.count;
}

const DailyResult *progress_day(const Progress *progress, size_t index)
{
    return progress->book.days.items[index];
}

const DailyResult *progress_of_day(const Progress *progress, Day day)
{
    return book_find_day(&progress->book, day);
}

int progress_streak_to(const Progress *progress, Day day)
{
    return book_streak_to(&progress->book, day);
}

bool progress_note_attempt(Progress *progress, const Record *record)
{
    const DailyResult result = daily_result_of(record);
    if (result.has_ended || !progress_of_day(progress, result.day)) {
        const int lock = progress_begin_change(progress, progress->notices);
        if (book_note_day(&progress->book, &result))
            progress_end_change(progress, lock, progress->notices);
        else
            state_file_unlock(lock);
    }
    const DailyResult *held = progress_of_day(progress, result.day);
    return !held->has_ended || (held->game == result.game && held->score == result.score);
}
