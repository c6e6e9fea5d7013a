#include "saved/progress_book.h"

#include <search.h>
#include <stdlib.h>

#include "base/memory.h"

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

static int compare_sightings(const void *first, const void *second)
{
    const Sighting *a = first, *b = second;
    const int by_place = strcmp(a->place, b->place);
    return by_place ? by_place : strcmp(a->id, b->id);
}

typedef int Comparer(const void *first, const void *second);

static void *shelf_find(const Shelf *shelf, const void *like, Comparer *compare)
{
    void *const *found = tfind(like, &shelf->index, compare);
    return found ? *found : NULL;
}

/* Takes over `item`, and returns it or else the like one that was there already. */
static void *shelf_add(Shelf *shelf, void *item, Comparer *compare)
{
    void *kept = *(void **)memory_checked(tsearch(item, &shelf->index, compare));
    if (kept == item)
        *LIST_APPEND(shelf) = item;
    else
        free(item);
    return kept;
}

static void shelf_free(Shelf *shelf, Comparer *compare)
{
    for (size_t i = 0; i < shelf->count; i++) {
        tdelete(shelf->items[i], &shelf->index, compare);
        free(shelf->items[i]);
    }
    free(shelf->items);
}

void book_free(Book *book)
{
    shelf_free(&book->levels, compare_entries);
    shelf_free(&book->spendings, compare_spendings);
    shelf_free(&book->bouquets, compare_bouquets);
    shelf_free(&book->sightings, compare_sightings);
}

LevelProgress *book_find_level(const Book *book, const char *pack_key, const char *level_id)
{
    const LevelEntry wanted = {.pack_key = pack_key, .level_id = level_id};
    LevelEntry *found = shelf_find(&book->levels, &wanted, compare_entries);
    return found ? &found->progress : NULL;
}

LevelProgress *book_level(Book *book, const char *pack_key, const char *level_id)
{
    LevelEntry *entry = memory_new(1, sizeof *entry + strlen(pack_key) + strlen(level_id) + 2);
    char *second = stpcpy(entry->ids, pack_key) + 1;
    stpcpy(second, level_id);
    entry->pack_key = entry->ids;
    entry->level_id = second;
    entry = shelf_add(&book->levels, entry, compare_entries);
    return &entry->progress;
}

Spending *book_find_spending(const Book *book, uint64_t game)
{
    return shelf_find(&book->spendings, &(Spending){.game = game}, compare_spendings);
}

Spending *book_spending(Book *book, uint64_t game)
{
    Spending *spending = memory_new(1, sizeof *spending);
    spending->game = game;
    return shelf_add(&book->spendings, spending, compare_spendings);
}

Sighting *book_sighting(Book *book, Sighting *sighting)
{
    Sighting *held = shelf_find(&book->sightings, sighting, compare_sightings);
    if (held && sighting->revision > held->revision)
        memcpy(held, sighting, offsetof(Sighting, place));
    return shelf_add(&book->sightings, sighting, compare_sightings);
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
    shelf_add(&book->bouquets, copy, compare_bouquets);
    return book->bouquets.count > known;
}
