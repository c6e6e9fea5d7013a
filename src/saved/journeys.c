#include "saved/journeys.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "saved/saves.h"
#include "saved/state_file.h"

/* By whether they have ended. One is saved among the ended before it leaves the others, so where a
 * crash has left both, that is the one that counts. */
static const char *const folders[] = {JOURNEYS_FOLDER, JOURNEYS_FOLDER "/ended"};

typedef struct {
    char text[64];
} Name;

static Name name_of(uint64_t id, bool has_ended)
{
    Name name;
    snprintf(name.text, sizeof name.text, "%s/%" PRIu64 ".json", folders[has_ended], id);
    return name;
}

static Name current_name(uint64_t id)
{
    return name_of(id, state_file_stamp(name_of(id, true).text));
}

static Paths files_in(bool has_ended)
{
    char *folder = state_file_path(folders[has_ended]);
    const Paths paths = file_list(folder, "[0-9]*.json");
    free(folder);
    return paths;
}

static uint64_t id_of(const char *path)
{
    return strtoull(strrchr(path, '/') + 1, NULL, 10);
}

/* Reading */

static bool read_journey(const JsonAt *at, void *object)
{
    return (*(SavedJourney **)object = saved_journey_from_json(at));
}

SavedJourney *journeys_load(uint64_t id, Errors *notices)
{
    const Name name = current_name(id);
    const uint64_t stamp = state_file_stamp(name.text);
    SavedJourney *saved = NULL;
    state_file_read(name.text, read_journey, (void *)&saved, notices);
    if (saved) {
        saved->id = id;
        saved->stamp = stamp;
    }
    return saved;
}

static bool read_head(const JsonAt *at, void *head)
{
    return journey_head_from_json(at, head);
}

static int latest_first(const void *a, const void *b)
{
    const JourneyHead *one = a, *other = b;
    return (one->time < other->time) - (one->time > other->time);
}

static void add_heads(JourneyHeads *heads, bool has_ended, Errors *notices)
{
    const size_t first = heads->count;
    Paths paths = files_in(has_ended);
    for (size_t i = 0; i < paths.count; i++) {
        const uint64_t id = id_of(paths.items[i]);
        const Name name = name_of(id, has_ended);
        JourneyHead head;
        if (strcmp(name.text, current_name(id).text) != 0) {
            state_file_remove(name.text, NULL);
        } else if (state_file_read(name.text, read_head, &head, notices) == STATE_FILE_READ) {
            head.id = id;
            *LIST_APPEND(heads) = head;
        }
    }
    file_free_paths(&paths);
    if (heads->count > first)
        qsort(heads->items + first, heads->count - first, sizeof *heads->items, latest_first);
}

JourneyHeads journeys_list(Errors *notices)
{
    JourneyHeads heads = {0};
    add_heads(&heads, false, notices);
    add_heads(&heads, true, notices);
    return heads;
}

bool journeys_latest(JourneyHead *head, Errors *notices)
{
    Paths played = journeys_count_under_way() ? saves_list_with_journeys() : (Paths){0};
    bool is_found = false;
    for (size_t i = 0; !is_found && i < played.count && strchr(played.items[i], '/'); i++) {
        const char *name = played.items[i];
        const uint64_t id = id_of(name);
        is_found = strcmp(name, current_name(id).text) == 0 &&
                   state_file_read(name, read_head, head, notices) == STATE_FILE_READ;
        head->id = id;
    }
    file_free_paths(&played);
    return is_found;
}

size_t journeys_count_under_way(void)
{
    Paths paths = files_in(false);
    const size_t count = paths.count;
    file_free_paths(&paths);
    return count;
}

/* Writing */

bool journeys_is_stale(const SavedJourney *saved)
{
    return state_file_stamp(current_name(saved->id).text) != saved->stamp;
}

static void make_room_among_ended(void)
{
    JourneyHeads heads = {0};
    Errors ignored = {0};
    add_heads(&heads, true, &ignored);
    for (size_t i = ENDED_JOURNEYS_KEPT - 1; i < heads.count; i++)
        state_file_remove(name_of(heads.items[i].id, true).text, NULL);
    errors_free(&ignored);
    free(heads.items);
}

static bool write_journey(SavedJourney *saved, Errors *notices)
{
    const bool has_ended = journey_has_ended(&saved->journey);
    const Name name = name_of(saved->id, has_ended);
    char *text = state_file_text(saved_journey_to_json(saved));
    const bool ok = state_file_write(name.text, text, notices);
    free(text);
    if (ok)
        saved->stamp = state_file_stamp(name.text);
    if (ok && has_ended)
        state_file_remove(name_of(saved->id, false).text, NULL);
    else if (ok)
        saves_put_first(name.text);
    return ok;
}

bool journeys_save(SavedJourney *saved, Errors *notices)
{
    if (journey_has_ended(&saved->journey))
        make_room_among_ended();
    const int lock = state_file_lock(notices);
    const bool ok = lock >= 0 && (journeys_is_stale(saved) || write_journey(saved, notices));
    state_file_unlock(lock);
    return ok;
}

void journeys_discard(uint64_t id, Errors *notices)
{
    state_file_remove(current_name(id).text, notices);
}
