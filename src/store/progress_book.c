#include "store/progress_book.h"

#include <search.h>
#include <stdlib.h>

#include "base/memory.h"

static int compare_entries(const void *first, const void *second)
{
    const LevelEntry *a = first, *b = second;
    const int by_level = strcmp(a->level_id, b->level_id);
    return by_level ? by_level : strcmp(a->pack_id, b->pack_id);
}

void book_free(Book *book)
{
    tdestroy(book->index, free);
    free(book->levels.items);
    free(book->spendings.items);
    free(book->bouquets.items);
}

LevelProgress *book_find_level(const Book *book, const char *pack_id, const char *level_id)
{
    const LevelEntry wanted = {.pack_id = pack_id, .level_id = level_id};
    LevelEntry *const *found = tfind(&wanted, &book->index, compare_entries);
    return found ? &(*found)->progress : NULL;
}

LevelProgress *book_level(Book *book, const char *pack_id, const char *level_id)
{
    LevelEntry *entry = memory_new(1, sizeof *entry + strlen(pack_id) + strlen(level_id) + 2);
    char *second = stpcpy(entry->ids, pack_id) + 1;
    stpcpy(second, level_id);
    entry->pack_id = entry->ids;
    entry->level_id = second;
    LevelEntry *found =
        *(LevelEntry **)memory_checked(tsearch(entry, &book->index, compare_entries));
    if (found == entry)
        *LIST_APPEND(&book->levels) = entry; /* NOLINT(bugprone-sizeof-expression) */
    else
        free(entry);
    return &found->progress;
}

Spending *book_find_spending(const Book *book, uint64_t game)
{
    for (size_t i = 0; i < book->spendings.count; i++)
        if (book->spendings.items[i].game == game)
            return &book->spendings.items[i];
    return NULL;
}

Spending *book_spending(Book *book, uint64_t game)
{
    Spending *spending = book_find_spending(book, game);
    if (!spending) {
        spending = LIST_APPEND(&book->spendings);
        *spending = (Spending){.game = game};
    }
    return spending;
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
    if (place == level->score_count && place < SCORE_LIST_MAX)
        level->score_count++;
    else if (!ranks_above(score, scores[place = MIN(place, SCORE_LIST_MAX - 1)]))
        return 0;
    for (; place > 0 && ranks_above(score, scores[place - 1]); place--)
        scores[place] = scores[place - 1];
    scores[place] = score;
    return place + 1;
}

bool book_collect(Book *book, const Bouquet *bouquet)
{
    for (size_t i = 0; i < book->bouquets.count; i++)
        if (memcmp(book->bouquets.items[i].hue, bouquet->hue, sizeof bouquet->hue) == 0)
            return false;
    *LIST_APPEND(&book->bouquets) = *bouquet;
    return true;
}
