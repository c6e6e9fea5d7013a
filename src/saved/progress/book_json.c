/* The file that a book of progress is kept in. */
#include <search.h>
#include <stdlib.h>

#include "base/memory.h"
#include "format/level/flowers.h"
#include "game/game.h"
#include "saved/progress/book_stats.h"
#include "saved/state_file.h"
#include "json/counts.h"
#include "json/day.h"
#include "json/patch.h"

#define TIME_MAX INT64_C(253402300799) /* the end of the year 9999 */

/* Levels */

static const JsonField score_fields[] = {
    {.name = "score", JSON_WHOLE(Score, score, 0, SCORE_MAX), .required = true},
    {.name = "time", JSON_WHOLE(Score, time, 0, TIME_MAX)},
    {.name = "gameId", JSON_SEED(Score, game), .required = true},
    {.name = "undo", JSON_SWITCH(Score, marks.undo)},
    {.name = "boosters", JSON_SWITCH(Score, marks.boosters)},
    {.name = "hints", JSON_SWITCH(Score, marks.hints)},
};
static const JsonTable score_table = JSON_TABLE(score_fields);

static bool read_scores(const JsonAt *at, const JsonField *field, void *level)
{
    (void)field;
    if (!json_expect_array(at, 0, SCORE_LIST_MAX, "scores"))
        return false;
    FOR_EACH_JSON (item, at) {
        Score score = {0};
        if (!json_table_read(&item, &score_table, &score))
            return false;
        book_list_score(level, score);
    }
    return true;
}

static cJSON *write_scores(const JsonField *field, const void *object)
{
    (void)field;
    const LevelProgress *level = object;
    cJSON *scores = cJSON_CreateArray();
    for (int i = 0; i < level->score_count; i++)
        cJSON_AddItemToArray(scores,
                             json_table_write(&score_table, &level->scores[i], &(Score){0}));
    return scores;
}

static const JsonType scores_type = {.read = read_scores, .write = write_scores};
static const JsonField level_fields[] = {
    {.name = "stars", JSON_WHOLE(LevelProgress, stars, 0, STARS_MAX)},
    {.name = "scores", .type = &scores_type},
};
static const JsonTable level_table = JSON_TABLE(level_fields);

static bool read_pack(const JsonAt *at, Book *book)
{
    if (!json_expect_object(at))
        return false;
    bool ok = true;
    FOR_EACH_JSON (item, at) {
        LevelProgress *level = book_level(book, at->json->string, item.json->string);
        const int stars = level->stars;
        ok &= json_table_read(&item, &level_table, level);
        level->stars = MAX(level->stars, stars);
    }
    return ok;
}

static bool read_packs(const JsonAt *at, const JsonField *field, void *book)
{
    (void)field;
    if (!json_expect_object(at))
        return false;
    bool ok = true;
    FOR_EACH_JSON (pack, at)
        ok &= read_pack(&pack, book);
    return ok;
}

static int compare_keys(const void *first, const void *second)
{
    return strcmp(((const cJSON *)first)->string, ((const cJSON *)second)->string);
}

static cJSON *write_packs(const JsonField *field, const void *object)
{
    (void)field;
    const Book *book = object;
    cJSON *packs = cJSON_CreateObject();
    void *index = NULL; /* of their members, which cJSON would search one by one */
    for (size_t i = 0; i < book->levels.count; i++) {
        const LevelEntry *entry = book->levels.items[i];
        cJSON *fresh = cJSON_AddObjectToObject(packs, entry->pack_key);
        cJSON *pack = *(cJSON **)memory_checked(tsearch(fresh, &index, compare_keys));
        if (pack != fresh)
            json_drop_member(packs, fresh);
        cJSON_AddItemToObject(pack, entry->level_id,
                              json_table_write(&level_table, &entry->progress, NULL));
    }
    for (const cJSON *pack = packs->child; pack; pack = pack->next)
        tdelete(pack, &index, compare_keys);
    return packs;
}

/* Boosters */

static const JsonField spending_fields[] = {
    {.name = "gameId", JSON_SEED(Spending, game), .required = true},
    {.name = "boosters", JSON_COUNTS(Spending, boosters.count, booster_names, BOOSTER_STOCK_MAX)},
    {.name = "revision", JSON_WHOLE(Spending, revision, 0, UINT32_MAX)},
    {.name = "final", JSON_SWITCH(Spending, is_final)},
};
static const JsonTable spending_table = JSON_TABLE(spending_fields);

static bool read_spendings(const JsonAt *at, const JsonField *field, void *book)
{
    (void)field;
    if (!json_expect_array(at, 0, BOOK_LIST_MAX, "games"))
        return false;
    FOR_EACH_JSON (item, at) {
        Spending filed = {0};
        if (!json_table_read(&item, &spending_table, &filed))
            return false;
        Spending *held = book_spending(book, filed.game);
        if (filed.revision >= held->revision)
            *held = filed;
    }
    return true;
}

static cJSON *write_spendings(const JsonField *field, const void *object)
{
    (void)field;
    const Book *book = object;
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < book->spendings.count; i++)
        cJSON_AddItemToArray(list,
                             json_table_write(&spending_table, book->spendings.items[i], NULL));
    return list;
}

/* Bouquets */

static const JsonField bouquet_field = {.type = &bouquet_type, .size = sizeof(Bouquet)};

static bool read_bouquets(const JsonAt *at, const JsonField *field, void *book)
{
    (void)field;
    if (!json_expect_array(at, 0, BOOK_LIST_MAX, "bouquets"))
        return false;
    FOR_EACH_JSON (item, at) {
        Bouquet bouquet = {0};
        if (!bouquet_type.read(&item, &bouquet_field, &bouquet))
            return false;
        book_collect(book, &bouquet);
    }
    return true;
}

static cJSON *write_bouquets(const JsonField *field, const void *object)
{
    (void)field;
    const Book *book = object;
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < book->bouquets.count; i++)
        cJSON_AddItemToArray(list, bouquet_type.write(&bouquet_field, book->bouquets.items[i]));
    return list;
}

/* Seen packs */

static bool read_seen_packs(const JsonAt *at, const JsonField *field, void *book)
{
    (void)field;
    if (!json_expect_array(at, 0, BOOK_LIST_MAX, "packs"))
        return false;
    FOR_EACH_JSON (item, at) {
        SeenPack *seen = seen_pack_from_json(&item);
        if (!seen)
            return false;
        book_seen_pack(book, seen);
    }
    return true;
}

static cJSON *write_seen_packs(const JsonField *field, const void *object)
{
    (void)field;
    const Book *book = object;
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < book->seen_packs.count; i++)
        cJSON_AddItemToArray(list, seen_pack_to_json(book->seen_packs.items[i]));
    return list;
}

/* Days */

static bool read_days(const JsonAt *at, const JsonField *field, void *book)
{
    (void)field;
    if (!json_expect_array(at, 0, BOOK_LIST_MAX, "days"))
        return false;
    FOR_EACH_JSON (item, at) {
        DailyResult result = {0};
        if (!json_table_read(&item, &daily_result_table, &result))
            return false;
        book_note_day(book, &result);
    }
    return true;
}

static cJSON *write_days(const JsonField *field, const void *object)
{
    (void)field;
    const Book *book = object;
    cJSON *list = book->days.count ? cJSON_CreateArray() : NULL;
    for (size_t i = 0; i < book->days.count; i++)
        cJSON_AddItemToArray(
            list, json_table_write(&daily_result_table, book->days.items[i], &(DailyResult){0}));
    return list;
}

/* Badges */

static JsonTable badge_table(JsonField fields[static BADGE_COUNT])
{
    for (size_t i = 0; i < BADGE_COUNT; i++)
        fields[i] = (JsonField){badges[i].id, &json_day_type, i * sizeof(Day), .size = sizeof(Day)};
    return (JsonTable){fields, BADGE_COUNT};
}

static bool read_badges(const JsonAt *at, const JsonField *field, void *book)
{
    JsonField fields[BADGE_COUNT];
    const JsonTable table = badge_table(fields);
    return json_table_read(at, &table, json_field_in(field, book));
}

static cJSON *write_badges(const JsonField *field, const void *book)
{
    static const Day none[BADGE_COUNT];
    JsonField fields[BADGE_COUNT];
    const JsonTable table = badge_table(fields);
    return json_unless_empty(json_table_write(&table, json_field_of(field, book), none));
}

/* The whole. The levels come last, as they can be rebuilt if the end of the file is lost. */

static const JsonType packs_type = {.read = read_packs, .write = write_packs};
static const JsonType spendings_type = {.read = read_spendings, .write = write_spendings};
static const JsonType bouquets_type = {.read = read_bouquets, .write = write_bouquets};
static const JsonType seen_packs_type = {.read = read_seen_packs, .write = write_seen_packs};
static const JsonType days_type = {.read = read_days, .write = write_days};
static const JsonType badges_type = {.read = read_badges, .write = write_badges};
static const JsonField book_fields[] = {
    {.name = "format"},
    {.name = "boostersEarned", JSON_COUNTS(Book, earned, booster_names, INT32_MAX)},
    {.name = "boostersSpent", .type = &spendings_type},
    {.name = "bouquets", .type = &bouquets_type},
    {.name = "packsSeen", .type = &seen_packs_type},
    {.name = "lifetime", JSON_COUNTS(Book, stats.of, stat_names, STAT_MAX)},
    {.name = "badges", JSON_MEMBER(Book, badge_days, badges_type)},
    {.name = "dailies", .type = &days_type},
    {.name = "packs", .type = &packs_type},
};
static const JsonTable book_table = JSON_TABLE(book_fields);

bool book_read(const JsonAt *at, void *object)
{
    Book *book = object;
    const Book before = *book;
    const bool ok = json_table_read(at, &book_table, book);
    for (int i = 0; i < BOOSTER_COUNT; i++)
        book->earned[i] = MAX(book->earned[i], before.earned[i]);
    for (int i = 0; i < STAT_COUNT; i++)
        book->stats.of[i] = MAX(book->stats.of[i], before.stats.of[i]);
    if (cJSON_GetNumberValue(json_member(at->json, "format")) == 1)
        book_count_listed_wins(book);
    return ok;
}

char *book_text(const Book *book)
{
    return state_file_text(json_table_write(&book_table, book, NULL));
}
