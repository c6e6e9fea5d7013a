#include "store/saves.h"

#include <ctype.h>
#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/durable.h"
#include "base/entropy.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/record_json.h"
#include "store/stored.h"

static const char games_folder[] = "games", best_folder[] = "best", last_name[] = "last.json";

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

/* The slugs are for people; the hash is what tells any two levels apart, on any file system. */
static FileName name_of(const char *folder, const char *pack_id, const char *level_id)
{
    FileName name;
    snprintf(name.text, sizeof name.text, "%s/%s-%s-%016" PRIx64 ".json", folder,
             slug_of(pack_id).text, slug_of(level_id).text,
             hash_text(hash_text(HASH_START, pack_id), level_id));
    return name;
}

static FileName slot_name(const char *pack_id, const char *level_id, bool is_aside)
{
    FileName name = name_of(games_folder, pack_id, level_id);
    if (is_aside)
        stpcpy(strrchr(name.text, '.'), "-aside.json");
    return name;
}

static FileName game_name(const Record *record)
{
    return slot_name(record->pack_id, record->level.id, record->is_aside);
}

/* Loading */

static bool read_record(const JsonAt *at, void *record)
{
    return (*(Record **)record = record_from_json(at)) != NULL;
}

static Record *load(const char *name, Errors *notices)
{
    Record *record = NULL;
    stored_read(name, read_record, &record, notices);
    return record;
}

Record *saves_load(const char *pack_id, const char *level_id, Errors *notices)
{
    return load(slot_name(pack_id, level_id, false).text, notices);
}

Record *saves_load_aside(const char *pack_id, const char *level_id, Errors *notices)
{
    return load(slot_name(pack_id, level_id, true).text, notices);
}

char *saves_best_path(const char *pack_id, const char *level_id)
{
    const FileName name = name_of(best_folder, pack_id, level_id);
    return stored_stamp(name.text) ? stored_path(name.text) : NULL;
}

bool saves_exist(const char *pack_id, const char *level_id)
{
    return stored_stamp(name_of(games_folder, pack_id, level_id).text) != 0;
}

typedef struct {
    char *name;
    int64_t nanoseconds;
} Dated;

typedef struct {
    Dated *items;
    size_t count, capacity;
} DatedList;

static DatedList list_games(void)
{
    DatedList games = {0};
    char *path = stored_path(games_folder);
    DIR *folder = opendir(path);
    free(path);
    if (!folder)
        return games;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat file;
        if (fnmatch("*.json", entry->d_name, FNM_PERIOD) == 0 &&
            fstatat(dirfd(folder), entry->d_name, &file, 0) == 0)
            *LIST_APPEND(&games) =
                (Dated){text_format("%s/%s", games_folder, entry->d_name),
                        (int64_t)file.st_mtim.tv_sec * 1000000000 + file.st_mtim.tv_nsec};
    }
    closedir(folder);
    return games;
}

static int latest_first(const void *first, const void *second)
{
    const Dated *a = first, *b = second;
    return (a->nanoseconds < b->nanoseconds) - (a->nanoseconds > b->nanoseconds);
}

Record *saves_load_latest(Errors *notices)
{
    const DatedList games = list_games();
    if (games.count)
        qsort(games.items, games.count, sizeof *games.items, latest_first);
    Record *record = NULL;
    for (size_t i = 0; i < games.count; i++) {
        record = record ? record : load(games.items[i].name, notices);
        free(games.items[i].name);
    }
    free(games.items);
    return record;
}

void saves_touch(const Record *record)
{
    char *path = stored_path(game_name(record).text);
    durable_touch(path);
    free(path);
}

/* Saving; the static functions need the lock. */

static bool write_record(const char *name, const Record *record, Errors *notices)
{
    char *text = record_text(record);
    const bool written = stored_write(name, text, notices);
    free(text);
    return written;
}

/* STORED_READ if the level's saved game is the record's own; `is_other` if it is another's. */
static StoredState find_own(const Record *record, bool *is_other, Errors *notices)
{
    const FileName name = game_name(record);
    *is_other = false;
    if (record->stamp && record->stamp == stored_stamp(name.text))
        return STORED_READ;
    Record *saved = NULL;
    const StoredState state = stored_read(name.text, read_record, &saved, notices);
    *is_other = saved && saved->revision != record->revision;
    record_free(saved);
    return *is_other ? STORED_UNTOUCHABLE : state;
}

static SaveResult replace_own(Record *record, bool has_moved, Errors *notices)
{
    bool is_other;
    const StoredState state = find_own(record, &is_other, notices);
    if (state == STORED_UNTOUCHABLE)
        return is_other ? SAVE_SUPERSEDED : SAVE_FAILED;
    if (state == STORED_ABSENT && !has_moved)
        return SAVE_DONE;

    const FileName name = game_name(record);
    const uint64_t revision = record->revision;
    record->revision = has_moved ? entropy_id() : revision;
    if (!write_record(name.text, record, notices)) {
        record->revision = revision;
        return SAVE_FAILED;
    }
    record->stamp = stored_stamp(name.text);
    return SAVE_DONE;
}

SaveResult saves_write(Record *record, bool has_moved, Errors *notices)
{
    const int lock = stored_lock(notices);
    const SaveResult result = lock < 0 ? SAVE_FAILED : replace_own(record, has_moved, notices);
    stored_unlock(lock);
    return result;
}

void saves_remove(const Record *record, Errors *notices)
{
    const int lock = stored_lock(notices);
    char *path = stored_path(game_name(record).text);
    bool is_other;
    if (lock >= 0 && find_own(record, &is_other, notices) == STORED_READ)
        unlink(path);
    free(path);
    stored_unlock(lock);
}

/* Whether the file may be replaced by a game with that score. */
static bool yields_to(const char *name, int64_t score, Errors *notices)
{
    Record *kept = NULL;
    const StoredState state = stored_read(name, read_record, &kept, notices);
    const bool yields = kept ? kept->attempt.game.score < score : state == STORED_ABSENT;
    record_free(kept);
    return yields;
}

static char *keep(const Record *record, Errors *notices)
{
    const Game *game = &record->attempt.game;
    const FileName best = name_of(best_folder, record->pack_id, record->level.id);
    const bool is_best = game->status != STATUS_LOST && yields_to(best.text, game->score, notices);
    if (!is_best && !yields_to(last_name, INT64_MAX, notices))
        return NULL;
    const char *name = is_best ? best.text : last_name;
    return write_record(name, record, notices) ? stored_path(name) : NULL;
}

char *saves_keep_ended(const Record *record, Errors *notices)
{
    Record shared = *record; /* borrows the moves and the level */
    shared.has_previous = shared.is_aside = false;
    shared.rival_kind = RIVAL_NONE;
    shared.revision = 0;
    const int lock = stored_lock(notices);
    char *path = lock < 0 ? NULL : keep(&shared, notices);
    stored_unlock(lock);
    return path;
}
