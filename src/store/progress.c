#include "store/progress.h"

#include <stdlib.h>

#include "base/memory.h"
#include "modes/bloom/bouquets.h"
#include "modes/modes.h"
#include "store/progress_book.h"
#include "store/stored.h"

static const char file_name[] = "progress.json";

struct Progress {
    Book book;
    Errors *notices;
    uint64_t stamp; /* of the file, when the book last took it in */
    bool is_untouchable;
};

Progress *progress_load(Errors *notices)
{
    Progress *progress = memory_new(1, sizeof *progress);
    progress->notices = notices;
    progress_refresh(progress);
    return progress;
}

void progress_free(Progress *progress)
{
    if (progress)
        book_free(&progress->book);
    free(progress);
}

Errors *progress_notices(const Progress *progress)
{
    return progress->notices;
}

/* Returns whether the file proved damaged, and was set aside. */
static bool read_file(Progress *progress)
{
    progress->stamp = stored_stamp(file_name);
    const StoredState state = stored_read(file_name, book_read, &progress->book, progress->notices);
    progress->is_untouchable = state == STORED_UNTOUCHABLE;
    return progress->stamp && state == STORED_ABSENT;
}

static bool is_behind(const Progress *progress)
{
    return progress->stamp != stored_stamp(file_name);
}

/* A change is made between these two, on top of all that any other game has saved. */

static int begin_change(Progress *progress)
{
    const int lock = stored_lock(progress->notices);
    if (progress->is_untouchable || is_behind(progress))
        read_file(progress);
    return lock;
}

static bool end_change(Progress *progress, int lock)
{
    char *text = lock >= 0 && !progress->is_untouchable ? book_text(&progress->book) : NULL;
    const bool saved = text && stored_write(file_name, text, progress->notices);
    if (saved)
        progress->stamp = stored_stamp(file_name);
    stored_unlock(lock);
    free(text);
    return saved;
}

void progress_refresh(Progress *progress)
{
    /* What could be read of a damaged file is saved at once, or quitting would lose it. */
    if (is_behind(progress) && read_file(progress) && progress->book.levels.count)
        end_change(progress, begin_change(progress));
}

const LevelProgress *progress_of_level(const Progress *progress, const char *pack_id,
                                       const char *level_id)
{
    static const LevelProgress none;
    const LevelProgress *found = book_find_level(&progress->book, pack_id, level_id);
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

/* Boosters */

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
    const int lock = begin_change(progress);
    if (!can_afford(progress, game, spent)) {
        stored_unlock(lock);
        return false;
    }
    Spending *spending = book_spending(&progress->book, game);
    uint8_t *counts = spending->boosters.count;
    for (int i = 0; i < BOOSTER_COUNT; i++)
        counts[i] = (uint8_t)MAX(spent.count[i], spending->is_final ? counts[i] : 0);
    spending->revision++;
    end_change(progress, lock);
    return true;
}

/* Finishing a game */

static int total_stars(const Book *book)
{
    int stars = 0;
    for (size_t i = 0; i < book->levels.count; i++)
        stars += ((const LevelEntry *)book->levels.items[i])->progress.stars;
    return stars;
}

/* The boosters of the mode that was played come in turn; a mode with none earns swap's. */
static Booster reward(const Book *book, const Mode *mode)
{
    mode = mode->booster_count ? mode : mode_get(MODE_SWAP);
    Booster rarest = mode->boosters[0];
    for (int i = 1; i < mode->booster_count; i++)
        if (book->earned[mode->boosters[i]] < book->earned[rarest])
            rarest = mode->boosters[i];
    return rarest;
}

static Boosters earn_boosters(Book *book, const Mode *mode, int new_stars)
{
    Boosters earned = {0};
    const int total = total_stars(book);
    for (int star = total - new_stars + 1; star <= total; star++) {
        if (star % STARS_PER_BOOSTER)
            continue;
        const Booster booster = reward(book, mode);
        book->earned[booster]++;
        earned.count[booster]++;
    }
    return earned;
}

Gains progress_add(Progress *progress, const Achievement *achievement)
{
    const int lock = begin_change(progress);
    Book *book = &progress->book;
    const Level *level = achievement->level;
    LevelProgress *entry = book_level(book, achievement->pack_id, level->id);

    Gains gains = {.rank = book_list_score(entry, achievement->score),
                   .new_stars = MAX(achievement->stars - entry->stars, 0)};
    entry->stars += gains.new_stars;
    gains.earned = earn_boosters(book, level->mode, gains.new_stars);
    if (achievement->stars && level->pile.flower_count) {
        const Bouquet bouquet = bouquet_of_level(level);
        gains.new_bouquet = book_collect(book, &bouquet);
    }
    Spending *spending = book_find_spending(book, achievement->score.game);
    if (spending && !achievement->goes_on) {
        spending->is_final = true;
        spending->revision++;
    }
    gains.saved = end_change(progress, lock);
    return gains;
}
