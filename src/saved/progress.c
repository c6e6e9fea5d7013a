#include "saved/progress.h"

#include <stdlib.h>

#include "base/memory.h"
#include "format/installed_packs.h"
#include "modes/bloom/bouquets.h"
#include "modes/modes.h"
#include "saved/book_stats.h"
#include "saved/progress_book.h"
#include "saved/rewards.h"
#include "saved/saves.h"
#include "saved/state_file.h"

static const char file_name[] = "progress.json";

struct Progress {
    Book book;
    Errors *notices;
    uint64_t stamp; /* of the file, when the book last took it in */
    bool is_untouchable;
    enum { BOOK_SAVED, BOOK_CHANGED, BOOK_FAILED } state;
    Backlog backlog;
    ResultListener *listener;
    void *listener_context;
};

static void rebuild(Progress *progress);

Progress *progress_load(Errors *notices)
{
    Progress *progress = memory_new(1, sizeof *progress);
    progress->notices = notices;
    if (!state_file_stamp(file_name))
        rebuild(progress);
    progress_refresh(progress);
    return progress;
}

void progress_free(Progress *progress)
{
    if (!progress)
        return;
    progress_save(progress);
    backlog_retry(&progress->backlog);
    backlog_free(&progress->backlog);
    book_free(&progress->book);
    free(progress);
}

Errors *progress_notices(const Progress *progress)
{
    return progress->notices;
}

/* A daily that was won as an ordinary level, as those of format 1 were, is that day's result. */
static void adopt_won_dailies(Book *book)
{
    for (size_t i = 0; i < book->levels.count; i++) {
        const LevelEntry *entry = book->levels.items[i];
        DailyResult result = {.has_ended = true,
                              .stars = entry->progress.stars,
                              .score = entry->progress.scores[0].score};
        if (result.stars && strcmp(entry->pack_key, DAILY_PACK_ID) == 0 &&
            day_parse(entry->level_id, &result.day))
            book_note_day(book, &result);
    }
}

static void read_file(Progress *progress)
{
    progress->stamp = state_file_stamp(file_name);
    const StateFileStatus state =
        state_file_salvage(file_name, book_read, &progress->book, progress->notices);
    progress->is_untouchable = state == STATE_FILE_UNTOUCHABLE;
    if (progress->stamp && state == STATE_FILE_ABSENT)
        rebuild(progress);
    adopt_won_dailies(&progress->book);
}

static bool is_behind(const Progress *progress)
{
    return progress->stamp != state_file_stamp(file_name);
}

/* A change is made between these two, on top of all that any other game has saved. */

static int begin_change(Progress *progress, Errors *notices)
{
    const int lock = state_file_lock(notices);
    if (progress->is_untouchable || is_behind(progress))
        read_file(progress);
    return lock;
}

static bool end_change(Progress *progress, int lock, Errors *notices)
{
    char *text = lock >= 0 && !progress->is_untouchable ? book_text(&progress->book) : NULL;
    const bool saved = text && state_file_write(file_name, text, notices);
    if (saved)
        progress->stamp = state_file_stamp(file_name);
    progress->state = saved ? BOOK_SAVED : BOOK_FAILED;
    state_file_unlock(lock);
    free(text);
    return saved;
}

bool progress_save(Progress *progress)
{
    if (progress->state == BOOK_SAVED)
        return true;
    const int lock = state_file_lock(NULL);
    if (is_behind(progress))
        read_file(progress);
    return end_change(progress, lock, NULL);
}

/* What was rescued from a damaged file is saved at once, or a kill would lose it. */
void progress_refresh(Progress *progress)
{
    if (!is_behind(progress))
        return;
    read_file(progress);
    if (progress->state == BOOK_CHANGED)
        progress_save(progress);
}

Backlog *progress_backlog(Progress *progress)
{
    return &progress->backlog;
}

bool progress_has_unsaved(const Progress *progress)
{
    return progress->state == BOOK_FAILED || progress->backlog.count;
}

void progress_retry(Progress *progress)
{
    if ((progress->state == BOOK_SAVED && !progress->backlog.count) || state_file_is_locked())
        return;
    progress_save(progress);
    backlog_retry(&progress->backlog);
}

static void note_change(Progress *progress)
{
    progress->state = MAX(progress->state, BOOK_CHANGED);
}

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

/* Days */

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
        const int lock = begin_change(progress, progress->notices);
        if (book_note_day(&progress->book, &result))
            end_change(progress, lock, progress->notices);
        else
            state_file_unlock(lock);
    }
    const DailyResult *held = progress_of_day(progress, result.day);
    return !held->has_ended || (held->game == result.game && held->score == result.score);
}

/* Seen packs */

size_t progress_seen_pack_count(const Progress *progress)
{
    return progress->book.seen_packs.count;
}

const SeenPack *progress_seen_pack(const Progress *progress, size_t index)
{
    return progress->book.seen_packs.items[index];
}

void progress_add_seen_pack(Progress *progress, SeenPack *seen)
{
    const SeenPack now = *seen;
    SeenPack *held = book_seen_pack(&progress->book, seen);
    if (held->revision && held->has_id == now.has_id && held->title == now.title &&
        held->levels == now.levels && strcmp(held->key.text, now.key.text) == 0)
        return;
    held->has_id = now.has_id;
    held->title = now.title;
    held->levels = now.levels;
    memcpy(held->samples, now.samples, sizeof held->samples);
    held->key = now.key;
    held->revision++;
    note_change(progress);
}

void progress_forget_seen_pack(Progress *progress, size_t index)
{
    SeenPack *seen = progress->book.seen_packs.items[index];
    seen->key = (PackKey){""};
    seen->revision++;
    note_change(progress);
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
    const int lock = begin_change(progress, progress->notices);
    if (!can_afford(progress, game, spent)) {
        state_file_unlock(lock);
        return false;
    }
    Spending *spending = book_spending(&progress->book, game);
    uint8_t *counts = spending->boosters.count;
    for (int i = 0; i < BOOSTER_COUNT; i++)
        counts[i] = (uint8_t)MAX(spent.count[i], spending->is_final ? counts[i] : 0);
    spending->revision++;
    end_change(progress, lock, progress->notices);
    return true;
}

/* Finishing a game */

Marks progress_marks(const Attempt *attempt)
{
    return (Marks){.undo = attempt->used_undo,
                   .boosters =
                       attempt->game.boosters_used > 0 && !attempt->game.level->mode->has_rival,
                   .hints = attempt->used_hints};
}

Achievement progress_achievement(const Record *record, int64_t time)
{
    const Attempt *attempt = &record->attempt;
    return (Achievement){
        .pack_key = record->pack_key.text,
        .level = &record->level,
        .goes_on = attempt->game.status == STATUS_PLAYING,
        .stars = game_stars(&attempt->game, attempt->used_undo),
        .score = {attempt->game.score, time, attempt->id, progress_marks(attempt)},
    };
}

/* All but the boosters. */
static Gains enter(Book *book, const Achievement *achievement)
{
    const Level *level = achievement->level;
    LevelProgress *entry = book_level(book, achievement->pack_key, level->id);
    Gains gains = {.rank = book_list_score(entry, achievement->score),
                   .new_stars = MAX(achievement->stars - entry->stars, 0)};
    entry->stars += gains.new_stars;
    if (achievement->stars && level->pile.flower_count) {
        const Bouquet bouquet = bouquet_of_level(level);
        gains.new_bouquet = book_collect(book, &bouquet);
    }
    return gains;
}

Gains progress_add(Progress *progress, const Achievement *achievement)
{
    const int lock = begin_change(progress, progress->notices);
    Book *book = &progress->book;
    const int stars_before = rewards_stars(book);
    Gains gains = enter(book, achievement);
    adopt_won_dailies(book);
    gains.earned = rewards_earn(book, achievement->level->mode, stars_before);
    Spending *spending = book_find_spending(book, achievement->score.game);
    if (spending && !achievement->goes_on) {
        spending->is_final = true;
        spending->revision++;
    }
    gains.saved = end_change(progress, lock, progress->notices);
    return gains;
}

/* Figures and badges */

Stats progress_stats(const Progress *progress)
{
    return book_stats(&progress->book);
}

void progress_add_stats(Progress *progress, const Stats *more)
{
    if (memcmp(more, &(Stats){0}, sizeof *more) == 0)
        return;
    const int lock = begin_change(progress, NULL);
    stats_add(&progress->book.stats, more);
    end_change(progress, lock, NULL);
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
    const int lock = begin_change(progress, NULL);
    const BadgeSet due = badges_due(progress); /* another window may have been first */
    for (int i = 0; i < BADGE_COUNT; i++)
        if (due >> i & 1)
            progress->book.badge_days[i] = MAX(day_today(), 1);
    end_change(progress, lock, NULL);
    return due;
}

/* Rebuilding */

static void enter_best(const Record *best, time_t time, void *object)
{
    Book *book = object;
    const Achievement achievement = progress_achievement(best, MAX(time, 0));
    enter(book, &achievement);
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

/* For a file that is damaged or gone: adds what the kept games prove to what is left. */
static void rebuild(Progress *progress)
{
    const Book *book = &progress->book;
    saves_visit_best(enter_best, &progress->book, progress->notices);
    saves_visit_dailies(enter_attempt, &progress->book, progress->notices);
    adopt_won_dailies(&progress->book);
    if (book->levels.count || book->days.count || book->seen_packs.count || book->bouquets.count ||
        rewards_total(book) || book->stats.of[STAT_MOVES])
        note_change(progress);
}

/* Hearing of results */

void progress_listen(Progress *progress, ResultListener *listener, void *context)
{
    progress->listener = listener;
    progress->listener_context = context;
}

void progress_announce(const Progress *progress, EndedGame game)
{
    if (progress->listener)
        progress->listener(progress->listener_context, game);
}
