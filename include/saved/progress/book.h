/* The progress as it is held and filed. Only the parts of saved/progress.h use it.
 *
 * Everything in it only ever grows, so two copies merge in any order with nothing lost. That is why
 * the boosters in hand are not a count, but all that were earned less what each game has spent. */
#pragma once

#include "saved/achievement.h"
#include "saved/badges.h"
#include "saved/daily_result.h"
#include "saved/seen_pack.h"
#include "json/value.h"

/* Of spendings, bouquets and days: far more than play can bring. */
enum { BOOK_LIST_MAX = 100000 };

typedef struct {
    uint64_t game;
    Boosters boosters;
    uint32_t revision; /* of two entries for one game, the higher holds */
    bool is_final;     /* the game's score was listed, so none can come back */
} Spending;

typedef struct {
    const char *pack_key, *level_id;
    LevelProgress progress;
    char ids[]; /* what those two point to */
} LevelEntry;

/* Items of one type in the order of their coming, no two alike. */
typedef struct {
    void **items;
    size_t count, capacity;
    void *index; /* for tsearch */
} OrderedSet;

/* Starts as {0}. */
typedef struct {
    OrderedSet levels, spendings, bouquets; /* of LevelEntry, Spending and Bouquet */
    OrderedSet seen_packs, days;            /* of SeenPack and DailyResult */
    uint32_t earned[BOOSTER_COUNT];
    Stats stats;
    Day badge_days[BADGE_COUNT]; /* when each was earned, or 0 */
} Book;

void book_free(Book *book);

/* Those that find give NULL for what is not there; the others add it. */
LevelProgress *book_find_level(const Book *book, const char *pack_key, const char *level_id);
LevelProgress *book_level(Book *book, const char *pack_key, const char *level_id);
Spending *book_find_spending(const Book *book, uint64_t game);
Spending *book_spending(Book *book, uint64_t game);
SeenPack *book_find_seen_pack(const Book *book, const SeenPack *like);

/* Takes over `seen`, and gives the one that the book has for its place and id. It replaces
 * one with a lower revision. */
SeenPack *book_seen_pack(Book *book, SeenPack *seen);

/* NULL for a day on which no attempt began. */
const DailyResult *book_find_day(const Book *book, Day day);

/* Returns whether it was news. The first attempt that is known to have ended stays. */
bool book_note_day(Book *book, const DailyResult *result);

/* Returns the score's rank, from 1, or 0 if it is too low. A game keeps only its best entry. */
int book_list_score(LevelProgress *level, Score score);

/* Returns whether the picture is new. */
bool book_collect(Book *book, const Bouquet *bouquet);

/* Its stars, score and bouquet, but not the boosters that it earns. */
Gains book_enter(Book *book, const Achievement *achievement);

/* A daily that was won as an ordinary level, as those of format 1 were, is that day's result. */
void book_adopt_won_dailies(Book *book);

/* A StateFileReader that merges a file into the Book, and keeps what is sound in a damaged one. */
bool book_read(const JsonAt *at, void *book);

/* The file's text, for the caller to free. */
char *book_text(const Book *book);
