#include "saved/progress/book.h"

#include <search.h>
#include <stdlib.h>

#include "base/memory.h"
#include "format/installed_packs.h"
#include "modes/bloom/bouquets.h"

static int compare_entries(const void *first, const void *second)
{
    const LevelEntry *a = first, *b = second;
    const int by_level = strcmp(a->level_id, b->level_id);
    return by_level ? by_level : strcmp(a->pack_key, b->pack_key);
}

static int compare_spendings(const void *first, const void *second)
{
    const Spending *a = first, *b = second;
    return (a->game > b->game) - (a->game < b->game);
}

static int compare_bouquets(const void *first, const void *second)
{
    const Bouquet *a = first, *b = second;
    return memcmp(a->hue, b->hue, sizeof a->hue);
}

static int compare_seen_packs(const void *first, const void *second)
{
    const SeenPack *a = first, *b = second;
    const int by_place = strcmp(a->place, b->place);
    return by_place ? by_place : strcmp(a->id, b->id);
}

static int compare_days(const void *first, const void *second)
{
    const DailyResult *a = first, *b = second;
    return (a->day > b->day) - (a->day < b->day);
}

typedef int Comparer(const void *first, const void *second);

static void *set_find(const OrderedSet *set, const void *like, Comparer *compare)
{
    void *const *found = tfind(like, &set->index, compare);
    return found ? *found : NULL;
}

/* Takes over `item`, and returns it or else the like one that was there already. */
static void *set_add(OrderedSet *set, void *item, Comparer *compare)
{
    void *kept = *(void **)memory_checked(tsearch(item, &set->index, compare));
    if (kept == item)
        *LIST_APPEND(set) = item;
    else
        free(item);
    return kept;
}

static void set_free(OrderedSet *set, Comparer *compare)
{
    for (size_t i = 0; i < set->count; i++) {
        tdelete(set->items[i], &set->index, compare);
        free(set->items[i]);
    }
    free(set->items);
}

void book_free(Book *book)
{
    set_free(&book->levels, compare_entries);
    set_free(&book->spendings, compare_spendings);
    set_free(&book->bouquets, compare_bouquets);
    set_free(&book->seen_packs, compare_seen_packs);
    set_free(&book->days, compare_days);
}

LevelProgress *book_find_level(const Book *book, const char *pack_key, const char *level_id)
{
    const LevelEntry wanted = {.pack_key = pack_key, .level_id = level_id};
    LevelEntry *found = set_find(&book->levels, &wanted, compare_entries);
    return found ? &found->progress : NULL;
}

LevelProgress *book_level(Book *book, const char *pack_key, const char *level_id)
{
    LevelEntry *entry = memory_new(1, sizeof *entry + strlen(pack_key) + strlen(level_id) + 2);
    char *second = stpcpy(entry->ids, pack_key) + 1;
    stpcpy(second, level_id);
    entry->pack_key = entry->ids;
    entry->level_id = second;
    entry = set_add(&book->levels, entry, compare_entries);
    return &entry->progress;
}

Spending *book_find_spending(const Book *book, uint64_t game)
{
    return set_find(&book->spendings, &(Spending){.game = game}, compare_spendings);
}

Spending *book_spending(Book *book, uint64_t game)
{
    Spending *spending = memory_new(1, sizeof *spending);
    spending->game = game;
    return set_add(&book->spendings, spending, compare_spendings);
}

SeenPack *book_find_seen_pack(const Book *book, const SeenPack *like)
{
    return set_find(&book->seen_packs, like, compare_seen_packs);
}

SeenPack *book_seen_pack(Book *book, SeenPack *seen)
{
    SeenPack *held = book_find_seen_pack(book, seen);
    if (held && seen->revision > held->revision)
        memcpy(held, seen, offsetof(SeenPack, place));
    return set_add(&book->seen_packs, seen, compare_seen_packs);
}

const DailyResult *book_find_day(const Book *book, Day day)
{
    return set_find(&book->days, &(DailyResult){.day = day}, compare_days);
}

bool book_note_day(Book *book, const DailyResult *result)
{
    DailyResult *held = set_find(&book->days, result, compare_days);
    if (held && (held->has_ended || !result->has_ended))
        return false;
    DailyResult *kept = held ? held : memory_new(1, sizeof *kept);
    *kept = *result;
    if (!held)
        set_add(&book->days, kept, compare_days);
    return true;
}

static bool ranks_above(Score a, Score b)
{
    return a.score != b.score ? a.score > b.score : a.time < b.time;
}

int book_list_score(LevelProgress *level, Score score)
{
    Score *scores = level->scores;
    int place = 0;
    while (place < level->score_count && scores[place].game != score.game)
        place++;
    place = MIN(place, SCORE_LIST_MAX - 1); /* in a full list, a new game must oust the last */
    if (place == level->score_count)
        level->score_count++;
    else if (!ranks_above(score, scores[place]))
        return 0;
    for (; place > 0 && ranks_above(score, scores[place - 1]); place--)
        scores[place] = scores[place - 1];
    scores[place] = score;
    return place + 1;
}

bool book_collect(Book *book, const Bouquet *bouquet)
{
    const size_t known = book->bouquets.count;
    Bouquet *copy = memory_new(1, sizeof *copy);
    *copy = *bouquet;
    set_add(&book->bouquets, copy, compare_bouquets);
    return book->bouquets.count > known;
}

Gains book_enter(Book *book, const Achievement *achievement)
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

void book_adopt_won_dailies(Book *book)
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
