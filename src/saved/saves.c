#include "saved/saves.h"

#include <ctype.h>
#include <dirent.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/entropy.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "saved/recent.h"
#include "saved/record.h"
#include "saved/state_file.h"

static const char games_folder[] = "games", best_folder[] = "best", daily_folder[] = "daily";
static const char last_name[] = "last.json";

/* Names */

typedef struct {
    char text[320];
} FileName;

typedef struct {
    char text[25];
} Slug;

static Slug slug_of(const char *id)
{
    Slug slug = {""};
    for (size_t i = 0; id[i] && i < sizeof slug.text - 1; i++)
        slug.text[i] = isascii(id[i]) && isalnum(id[i]) ? (char)tolower(id[i]) : '_';
    return slug;
}

/* What the names of a level's files start with. The slugs are for people; the hash is what tells
 * any two levels apart, on any file system. */
typedef struct {
    char text[2 * sizeof(Slug) + 17];
} Stem;

static Stem stem_of(const char *pack_key, const char *level_id)
{
    Stem stem;
    snprintf(stem.text, sizeof stem.text, "%s-%s-%016" PRIx64, slug_of(pack_key).text,
             slug_of(level_id).text, hash_text(hash_text(HASH_START, pack_key), level_id));
    return stem;
}

static FileName name_in(const char *folder, const char *file)
{
    FileName name;
    snprintf(name.text, sizeof name.text, "%s/%s", folder, file);
    return name;
}

static FileName best_name(const char *pack_key, const char *level_id)
{
    FileName name;
    snprintf(name.text, sizeof name.text, "%s/%s.json", best_folder,
             stem_of(pack_key, level_id).text);
    return name;
}

static FileName daily_name(const char *date)
{
    FileName name;
    snprintf(name.text, sizeof name.text, "%s/%.10s.json", daily_folder, date);
    return name;
}

/* Every window gives a day's attempt the same name, so there cannot be two. */
static void name_game(Record *record)
{
    snprintf(record->file, sizeof record->file, "%s-%" PRIx64 ".json",
             stem_of(record->pack_key.text, record->level.id).text,
             record->is_counted ? 0 : entropy_id());
}

/* Loading */

static bool read_record(const JsonAt *at, void *record)
{
    return (*(Record **)record = record_from_json(at)) != NULL;
}

static Record *load(const char *name, Errors *notices)
{
    Record *record = NULL;
    state_file_read(name, read_record, &record, notices);
    return record;
}

Record *saves_load(const char *name, Errors *notices)
{
    Record *record = load(name_in(games_folder, name).text, notices);
    if (record)
        snprintf(record->file, sizeof record->file, "%s", name);
    return record;
}

Record *saves_load_best(const char *pack_key, const char *level_id, Errors *notices)
{
    return load(best_name(pack_key, level_id).text, notices);
}

Record *saves_load_daily(Day day, Errors *notices)
{
    return load(daily_name(day_text(day).text).text, notices);
}

char *saves_best_path(const char *pack_key, const char *level_id)
{
    const FileName name = best_name(pack_key, level_id);
    return state_file_stamp(name.text) ? state_file_path(name.text) : NULL;
}

/* Listing */

/* The names in a folder that start with `prefix`, in no order. Only the folder is read. */
static Paths names_in(const char *folder, const char *prefix)
{
    Paths names = {0};
    char *path = state_file_path(folder), *pattern = text_format("%s*.json", prefix);
    DIR *entries = opendir(path);
    for (const struct dirent *entry; entries && (entry = readdir(entries));)
        if (fnmatch(pattern, entry->d_name, FNM_PERIOD) == 0)
            *LIST_APPEND(&names) = text_copy(entry->d_name);
    if (entries)
        closedir(entries);
    free(pattern);
    free(path);
    return names;
}

/* When a file was last written, or 0. */
static struct timespec time_of(const char *folder, const char *file)
{
    char *path = state_file_path(name_in(folder, file).text);
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    free(path);
    return exists ? status.st_mtim : (struct timespec){0};
}

typedef struct {
    char *name;
    struct timespec time;
} Dated;

static int latest_first(const void *first, const void *second)
{
    const struct timespec a = ((const Dated *)first)->time, b = ((const Dated *)second)->time;
    return a.tv_sec != b.tv_sec ? (a.tv_sec < b.tv_sec) - (a.tv_sec > b.tv_sec)
                                : (int)(b.tv_nsec - a.tv_nsec);
}

/* Sorts the games from `first` on. */
static void sort_by_date(Paths *games, size_t first)
{
    const size_t count = games->count - first;
    Dated *dated = memory_new(count, sizeof *dated);
    for (size_t i = 0; i < count; i++)
        dated[i] = (Dated){games->items[first + i], time_of(games_folder, games->items[first + i])};
    qsort(dated, count, sizeof *dated, latest_first);
    for (size_t i = 0; i < count; i++)
        games->items[first + i] = dated[i].name;
    free(dated);
}

static Paths list_games(const char *prefix)
{
    Paths games = names_in(games_folder, prefix);
    sort_by_date(&games, recent_sort(&games));
    return games;
}

Paths saves_list(void)
{
    return list_games("");
}

Paths saves_list_with_journeys(void)
{
    Paths all = names_in(games_folder, ""), journeys = names_in(JOURNEYS_FOLDER, "[0-9]");
    for (size_t i = 0; i < journeys.count; i++)
        *LIST_APPEND(&all) = text_copy(name_in(JOURNEYS_FOLDER, journeys.items[i]).text);
    file_free_paths(&journeys);
    sort_by_date(&all, recent_sort(&all));
    return all;
}

Paths saves_list_level(const char *pack_key, const char *level_id)
{
    return list_games(stem_of(pack_key, level_id).text);
}

Paths saves_list_for_pack(const char *pack_key)
{
    char *prefix = text_format("%s-", slug_of(pack_key).text);
    const Paths games = list_games(prefix);
    free(prefix);
    return games;
}

const char *saves_find(const Paths *games, const char *pack_key, const char *level_id)
{
    if (!games->count)
        return NULL;
    const Stem stem = stem_of(pack_key, level_id);
    const size_t length = strlen(stem.text);
    for (size_t i = 0; i < games->count; i++)
        if (strncmp(games->items[i], stem.text, length) == 0)
            return games->items[i];
    return NULL;
}

Record *saves_load_first(const Paths *games, Errors *notices)
{
    Record *record = NULL;
    for (size_t i = 0; i < games->count && !record; i++)
        record = saves_load(games->items[i], notices);
    return record;
}

Record *saves_load_latest(Errors *notices)
{
    Paths games = saves_list();
    Record *record = saves_load_first(&games, notices);
    file_free_paths(&games);
    return record;
}

static void visit_folder(const char *folder, EndedVisitor *visit, void *context, Errors *notices)
{
    Paths names = names_in(folder, "");
    for (size_t i = 0; i < names.count; i++) {
        Record *record = load(name_in(folder, names.items[i]).text, notices);
        if (record)
            visit(record, time_of(folder, names.items[i]).tv_sec, context);
        record_free(record);
    }
    file_free_paths(&names);
}

void saves_visit_best(EndedVisitor *visit, void *context, Errors *notices)
{
    visit_folder(best_folder, visit, context, notices);
}

void saves_visit_dailies(EndedVisitor *visit, void *context, Errors *notices)
{
    visit_folder(daily_folder, visit, context, notices);
}

/* Saving; the static functions need the lock. */

static bool write_record(const char *name, const Record *record, Errors *notices)
{
    char *text = record_text(record);
    const bool written = state_file_write(name, text, notices);
    free(text);
    return written;
}

void saves_put_first(const char *name)
{
    if (recent_is_first(name))
        return;
    Paths games = saves_list_with_journeys();
    recent_put_first(&games, name);
    file_free_paths(&games);
}

void saves_touch(const Record *record)
{
    const int lock = recent_is_first(record->file) ? -1 : state_file_lock(NULL);
    if (lock >= 0)
        saves_put_first(record->file);
    state_file_unlock(lock);
}

/* What has become of a record's saved game. */
typedef struct {
    SaveResult result; /* SAVE_DONE if it may be replaced or removed */
    bool exists;
    bool used_hints; /* in another window, which made no move */
} Found;

static Found find_own(const Record *record, Errors *notices)
{
    if (!*record->file)
        return (Found){.result = SAVE_DONE};
    const FileName name = name_in(games_folder, record->file);
    if (record->stamp && record->stamp == state_file_stamp(name.text))
        return (Found){.result = SAVE_DONE, .exists = true};
    Record *saved = NULL;
    if (state_file_read(name.text, read_record, &saved, notices) == STATE_FILE_UNTOUCHABLE)
        return (Found){.result = SAVE_FAILED};
    /* An attempt that has ended in another window, or was given up, does not come back. */
    const bool is_superseded =
        saved ? saved->revision != record->revision : record->is_counted && record->revision;
    const Found found = {
        .result = is_superseded ? SAVE_SUPERSEDED : SAVE_DONE,
        .exists = saved,
        .used_hints = saved && saved->attempt.id == record->attempt.id && saved->attempt.used_hints,
    };
    record_free(saved);
    return found;
}

static SaveResult replace_own(Record *record, bool has_moved, Errors *notices)
{
    if (record->is_counted && !*record->file)
        name_game(record);
    const Found found = find_own(record, notices);
    if (found.result != SAVE_DONE || (!found.exists && !has_moved))
        return found.result;
    if (!*record->file)
        name_game(record);
    record->attempt.used_hints |= found.used_hints;

    const FileName name = name_in(games_folder, record->file);
    const uint64_t revision = record->revision;
    record->revision = has_moved ? entropy_id() : revision;
    if (!write_record(name.text, record, notices)) {
        record->revision = revision;
        return SAVE_FAILED;
    }
    record->stamp = state_file_stamp(name.text);
    if (has_moved)
        saves_put_first(record->file);
    return SAVE_DONE;
}

SaveResult saves_write(Record *record, bool has_moved, Errors *notices)
{
    const int lock = state_file_lock(notices);
    const SaveResult result = lock < 0 ? SAVE_FAILED : replace_own(record, has_moved, notices);
    state_file_unlock(lock);
    return result;
}

static SaveResult remove_own(const Record *record, Errors *notices)
{
    const Found found = find_own(record, notices);
    if (found.result != SAVE_DONE || !found.exists)
        return found.result;
    return state_file_remove(name_in(games_folder, record->file).text, notices) ? SAVE_DONE
                                                                                : SAVE_FAILED;
}

SaveResult saves_remove(const Record *record, Errors *notices)
{
    if (!*record->file)
        return SAVE_DONE;
    const int lock = state_file_lock(notices);
    const SaveResult result = lock < 0 ? SAVE_FAILED : remove_own(record, notices);
    state_file_unlock(lock);
    return result;
}

/* Whether the file may be replaced by a game with that score. */
static bool yields_to(const char *name, int64_t score, Errors *notices)
{
    Record *kept = NULL;
    const StateFileStatus state = state_file_read(name, read_record, &kept, notices);
    const bool yields = kept ? kept->attempt.game.score < score : state == STATE_FILE_ABSENT;
    record_free(kept);
    return yields;
}

static char *keep(const Record *record, Errors *notices)
{
    const Game *game = &record->attempt.game;
    const FileName best = best_name(record->pack_key.text, record->level.id);
    const bool is_best = record_earns_score(record) && yields_to(best.text, game->score, notices);
    if (!is_best && !yields_to(last_name, INT64_MAX, notices))
        return NULL;
    const char *name = is_best ? best.text : last_name;
    return write_record(name, record, notices) ? state_file_path(name) : NULL;
}

static bool keep_daily(const Record *record, Errors *notices)
{
    const FileName name = daily_name(record->level.id);
    return state_file_stamp(name.text) || write_record(name.text, record, notices);
}

char *saves_keep_ended(const Record *record, Errors *notices)
{
    Record shared = *record; /* borrows the moves and the level */
    shared.has_previous = shared.is_aside = false;
    shared.rival_kind = RIVAL_NONE;
    shared.rival_bot = (BotSpec){0};
    shared.revision = 0;
    shared.score_to_beat = 0;
    const int lock = state_file_lock(notices);
    const bool is_ready = lock >= 0 && (!shared.is_counted || keep_daily(&shared, notices));
    char *path = is_ready ? keep(&shared, notices) : NULL;
    state_file_unlock(lock);
    return path;
}
