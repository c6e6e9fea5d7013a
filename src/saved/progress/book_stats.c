#include "saved/progress/book_stats.h"

#include "saved/progress/rewards.h"

static bool is_finished(const Book *book, Day day)
{
    const DailyResult *result = book_find_day(book, day);
    return result && result->has_ended;
}

int book_streak_to(const Book *book, Day day)
{
    int days = 0;
    while (is_finished(book, day - days))
        days++;
    return days;
}

static int64_t listed_wins(const Book *book)
{
    int64_t wins = 0;
    for (size_t i = 0; i < book->levels.count; i++) {
        const LevelProgress *level = &((const LevelEntry *)book->levels.items[i])->progress;
        wins += level->stars ? level->score_count : 0;
    }
    return wins;
}

void book_count_listed_wins(Book *book)
{
    int64_t *figures = book->stats.of;
    figures[STAT_WINS] = MAX(figures[STAT_WINS], listed_wins(book));
    figures[STAT_GAMES] = MAX(figures[STAT_GAMES], figures[STAT_WINS]);
}

Stats book_stats(const Book *book)
{
    Stats stats = book->stats;
    stats.of[STAT_STARS] = rewards_stars(book);
    stats.of[STAT_BOUQUETS] = (int64_t)book->bouquets.count;
    for (size_t i = 0; i < book->days.count; i++) {
        const DailyResult *result = book->days.items[i];
        stats.of[STAT_DAILIES] += result->has_ended;
        stats.of[STAT_DAILIES_WON] += result->stars > 0;
        stats.of[STAT_UNDER_PAR] += daily_result_is_under_par(result);
        const int streak =
            is_finished(book, result->day + 1) ? 0 : book_streak_to(book, result->day);
        stats.of[STAT_STREAK] = MAX(stats.of[STAT_STREAK], streak);
    }
    return stats;
}
