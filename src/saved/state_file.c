#include "saved/state_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/durable.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/xdg.h"
#include "json/parse.h"

enum { LOCK_PATIENCE_MICROSECONDS = 500000 };

char *state_file_path(const char *name)
{
    char *state = xdg_folder("XDG_STATE_HOME", ".local/state");
    char *path = text_format("%s/sweetfall/%s", state, name);
    free(state);
    return path;
}

/* On NFS only opening a file makes sure that what is known of it is fresh: see nfs(5). */
static bool look_afresh(const char *path, struct stat *status)
{
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (file < 0)
        return errno != ENOENT && stat(path, status) == 0;
    const bool is_known = fstat(file, status) == 0;
    close(file);
    return is_known;
}

uint64_t state_file_stamp(const char *name)
{
    char *path = state_file_path(name);
    struct stat file;
    const bool exists = look_afresh(path, &file);
    free(path);
    if (!exists)
        return 0;
    const int64_t facts[] = {(int64_t)file.st_ino, file.st_size, file.st_mtim.tv_sec,
                             file.st_mtim.tv_nsec, file.st_ctim.tv_nsec};
    uint64_t stamp = 0;
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        stamp = rng_seeded(stamp ^ (uint64_t)facts[i]).state;
    return stamp;
}

/* Reading */

static bool is_newer(const cJSON *json)
{
    double format;
    return json_as_number(json_member(json, "format"), &format) && format > STATE_FILE_FORMAT;
}

bool state_file_check_format(const JsonAt *at)
{
    const JsonAt format = json_child(at, json_member(at->json, "format"));
    int64_t number;
    if (!json_expect_object(at))
        return false;
    if (!format.json)
        return json_fault_in(at, "key \"format\" is missing");
    if (is_newer(at->json))
        return json_fault_in(at, "it was written by a newer version of sweetfall");
    return json_read_whole(&format, 1, STATE_FILE_FORMAT, &number);
}

static StateFileStatus set_aside(const char *path, const char *cause, Errors *notices)
{
    char *aside = text_format("%s.damaged", path);
    for (int copy = 2; access(aside, F_OK) == 0; copy++) {
        free(aside);
        aside = text_format("%s.damaged-%d", path, copy);
    }
    const bool moved = rename(path, aside) == 0;
    errors_add(notices, "A damaged file was %s %s (%s)",
               moved ? "set aside as" : "left alone:", moved ? aside : path, cause);
    free(aside);
    return moved ? STATE_FILE_ABSENT : STATE_FILE_UNTOUCHABLE;
}

static StateFileStatus read_text(const char *name, const char *text, size_t size,
                                 StateFileReader *read, void *object, Errors *faults)
{
    cJSON *json = json_parse(text, size, name, faults);
    const JsonAt root = json_root(json, faults);
    StateFileStatus state = STATE_FILE_ABSENT;
    if (json && is_newer(json))
        state = STATE_FILE_UNTOUCHABLE;
    else if (json && state_file_check_format(&root) && read(&root, object))
        state = STATE_FILE_READ;
    cJSON_Delete(json);
    return state;
}

/* A file that has lost only its closing brace has lost nothing. */
static StateFileStatus read_unclosed(const char *text, size_t size, StateFileReader *read,
                                     void *object)
{
    if (strlen(text) != size)
        return STATE_FILE_ABSENT;
    char *closed = text_format("%s}", text);
    Errors ignored = {0};
    const StateFileStatus state = read_text("", closed, size + 1, read, object, &ignored);
    errors_free(&ignored);
    free(closed);
    return state;
}

/* state_file_text gives each member a line. */
static void read_lines(const char *text, size_t size, StateFileReader *read, void *object)
{
    for (const char *line = text; line < text + size;) {
        const size_t length = strcspn(line, "\n");
        const size_t kept = length - (length && line[length - 1] == ',');
        char *alone = text_format("{%.*s}", (int)kept, line);
        cJSON *json = json_parse(alone, kept + 2, "", NULL);
        const JsonAt root = json_root(json, NULL);
        if (json)
            read(&root, object);
        cJSON_Delete(json);
        free(alone);
        line += length + 1;
    }
}

static StateFileStatus read_file(const char *name, StateFileReader *read, void *object,
                                 bool salvages, Errors *notices)
{
    const uint64_t stamp = state_file_stamp(name);
    char *path = state_file_path(name);
    if (stamp && !file_is_regular(path)) {
        errors_add(notices, "Cannot read %s: not a regular file", path);
        free(path);
        return STATE_FILE_UNTOUCHABLE;
    }
    Errors faults = {0};
    size_t size;
    char *text = file_read(path, STATE_FILE_SIZE_MAX, &size, &faults);
    StateFileStatus state =
        errno == ENOENT || errno == ENOTDIR ? STATE_FILE_ABSENT : STATE_FILE_UNTOUCHABLE;
    if (text)
        state = read_text(name, text, size, read, object, &faults);
    if (text && state == STATE_FILE_ABSENT && salvages)
        read_lines(text, size, read, object);
    else if (text && state == STATE_FILE_ABSENT)
        state = read_unclosed(text, size, read, object);

    if (state == STATE_FILE_UNTOUCHABLE && text)
        errors_add(notices, "A file from a newer sweetfall is left alone: %s", path);
    else if (state == STATE_FILE_UNTOUCHABLE)
        errors_add(notices, "Cannot read %s", faults.items[0]);
    else if (state == STATE_FILE_ABSENT && text) /* unless another game has just dealt with it */
        state = stamp == state_file_stamp(name) ? set_aside(path, faults.items[0], notices)
                                                : STATE_FILE_UNTOUCHABLE;
    errors_free(&faults);
    free(text);
    free(path);
    return state;
}

StateFileStatus state_file_read(const char *name, StateFileReader *read, void *object,
                                Errors *notices)
{
    return read_file(name, read, object, false, notices);
}

StateFileStatus state_file_salvage(const char *name, StateFileReader *read, void *object,
                                   Errors *notices)
{
    return read_file(name, read, object, true, notices);
}

/* Writing */

char *state_file_text(cJSON *json)
{
    char *text;
    size_t size;
    FILE *stream = memory_checked(open_memstream(&text, &size));
    fprintf(stream, "{\n  \"format\": %d", STATE_FILE_FORMAT);
    while (json->child) {
        fprintf(stream, ",\n  \"%s\": ", json->child->string);
        char *value = json_line(cJSON_DetachItemViaPointer(json, json->child));
        fputs(value, stream);
        free(value);
    }
    fputs("\n}\n", stream);
    cJSON_Delete(json);
    return memory_checked(fclose(stream) == 0 ? text : NULL);
}

/* Where the file system has no locks, there is nothing to wait for. */
static bool wait_for_lock(int lock)
{
    const int64_t deadline = clock_microseconds() + LOCK_PATIENCE_MICROSECONDS;
    while (flock(lock, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK) {
        if (clock_microseconds() > deadline)
            return false;
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    }
    return true;
}

int state_file_lock(Errors *notices)
{
    char *path = state_file_path("lock");
    const int fault = durable_make_folders(path);
    int lock = fault ? -1 : open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock < 0) {
        errors_add(notices, "Not saved: %s (%s)", strerror(fault ? fault : errno), path);
    } else if (!wait_for_lock(lock)) {
        errors_add(notices, "Not saved: another sweetfall holds %s", path);
        close(lock);
        lock = -1;
    }
    free(path);
    return lock;
}

void state_file_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

bool state_file_is_locked(void)
{
    char *path = state_file_path("lock");
    const int lock = open(path, O_RDWR | O_CLOEXEC);
    const bool is_locked = lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK;
    state_file_unlock(lock);
    free(path);
    return is_locked;
}

bool state_file_remove(const char *name, Errors *notices)
{
    char *path = state_file_path(name);
    const bool is_gone = unlink(path) == 0 || errno == ENOENT ||
                         errors_add(notices, "Not removed: %s (%s)", strerror(errno), path);
    free(path);
    return is_gone;
}

static int64_t quota;

void state_file_set_quota(int64_t bytes)
{
    quota = bytes;
}

/* What does not grow is always written, so that a player who is at the limit can go on playing. */
static bool is_within_quota(const char *path, size_t size)
{
    if (!quota)
        return true;
    const int64_t growth = file_footprint((int64_t)size) - file_tree_footprint(path);
    char *folder = state_file_path("");
    const bool is_within = growth <= 0 || file_tree_footprint(folder) + growth <= quota;
    free(folder);
    return is_within;
}

bool state_file_write(const char *name, const char *text, Errors *notices)
{
    char *path = state_file_path(name);
    Errors faults = {0};
    const int fault = is_within_quota(path, strlen(text)) ? durable_make_folders(path) : EDQUOT;
    const bool written = !fault && durable_write(path, text, strlen(text), &faults);
    if (!written)
        errors_add(notices, "Not saved: %s (%s)", strerror(fault ? fault : errno), path);
    errors_free(&faults);
    free(path);
    return written;
}
