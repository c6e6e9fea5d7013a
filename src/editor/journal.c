/* A journal is a line of JSON that gives the size of the base, the base, and a line of JSON for
 * each change. A running editor holds a lock on its own; each of a pack's has a number. */
#include "editor/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/durable.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "saved/state_file.h"

enum { EDITORS_MAX = 16 };

struct Journal {
    char *pack; /* its real path */
    char *path;
    int number; /* in that path */
    FILE *file; /* NULL while nothing is kept */
    bool has_failed;
};

/* The file itself need not exist. */
static char *real_path(const char *path)
{
    char *real = realpath(path, NULL);
    if (real)
        return real;
    char *for_folder = text_copy(path), *for_name = text_copy(path);
    char *folder = realpath(dirname(for_folder), NULL);
    real = folder ? text_format("%s/%s", folder, basename(for_name)) : text_copy(path);
    free(folder);
    free(for_name);
    free(for_folder);
    return real;
}

/* Takes the first of the pack's journals from `first` on that opens with `flags` and that no editor
 * holds. */
static bool claim(Journal *journal, int first, int flags)
{
    for (int number = first; number <= EDITORS_MAX; number++) {
        char name[64];
        snprintf(name, sizeof name, "drafts/%016" PRIx64 "-%d.journal",
                 hash_text(HASH_START, journal->pack), number);
        free(journal->path);
        journal->path = state_file_path(name);
        if (flags & O_CREAT && (errno = durable_make_folders(journal->path)))
            return false;
        const int file = open(journal->path, flags | O_RDWR | O_CLOEXEC, 0600);
        if (file < 0)
            continue;
        if (flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            journal->file = memory_checked(fdopen(file, "r+"));
            journal->number = number;
            return true;
        }
        close(file);
    }
    return false;
}

Journal *journal_open(const char *path)
{
    Journal *journal = memory_new(1, sizeof *journal);
    journal->pack = real_path(path);
    claim(journal, 1, 0);
    return journal;
}

static void let_go(Journal *journal)
{
    if (journal->file)
        fclose(journal->file);
    journal->file = NULL;
}

void journal_close(Journal *journal)
{
    let_go(journal);
    free(journal->path);
    free(journal->pack);
    free(journal);
}

bool journal_is_keeping(const Journal *journal)
{
    return journal->file && !journal->has_failed;
}

void journal_clear(Journal *journal)
{
    if (journal->file)
        unlink(journal->path);
    let_go(journal);
    journal->has_failed = false;
}

/* Reading */

static cJSON *read_line(FILE *file)
{
    char *line = NULL;
    const ssize_t size = getline(&line, &(size_t){0}, file);
    const bool is_whole = size > 0 && line[size - 1] == '\n';
    cJSON *json = is_whole ? json_parse(line, (size_t)size, "", NULL) : NULL;
    free(line);
    return json;
}

/* `otherwise` for anything but a number from 0 to `most`. */
static size_t read_size(const cJSON *object, const char *name, size_t most, size_t otherwise)
{
    const double number = cJSON_GetNumberValue(cJSON_GetObjectItem(object, name));
    return number >= 0 && number <= (double)most ? (size_t)number : otherwise;
}

/* Lets go of a journal that has none. */
static char *read_base(Journal *journal)
{
    cJSON *head = read_line(journal->file);
    const size_t size = read_size(head, "size", PACK_SIZE_MAX, SIZE_MAX);
    const bool is_known = read_size(head, "format", STATE_FILE_FORMAT, 0) && size != SIZE_MAX;
    cJSON_Delete(head);
    char *base = is_known ? memory_new(size + 1, 1) : NULL;
    if (base && fread(base, 1, size, journal->file) == size)
        return base;
    free(base);
    if (is_known || feof(journal->file)) /* cut short before any change; else a later release's */
        journal_clear(journal);
    let_go(journal);
    return NULL;
}

char *journal_read_base(Journal *journal)
{
    char *base = NULL;
    while (journal->file && !(base = read_base(journal)))
        claim(journal, journal->number + 1, 0);
    return base;
}

static DraftPart read_part(const cJSON *splice, const char *name)
{
    const cJSON *part = cJSON_GetObjectItem(splice, name);
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(part, "text"));
    return (DraftPart){text ? text_copy(text) : NULL,
                       read_size(part, "position", PACK_LEVEL_MAX, 0)};
}

bool journal_read_change(Journal *journal, DraftChange *change)
{
    const off_t start = ftello(journal->file);
    cJSON *line = read_line(journal->file);
    *change = (DraftChange){0};
    for (const cJSON *splice = cJSON_IsArray(line) ? line->child : NULL;
         splice && change->count < COUNT_OF(change->splices); splice = splice->next)
        change->splices[change->count++] =
            (DraftSplice){read_size(splice, "level", PACK_LEVEL_MAX, DRAFT_HEAD),
                          read_part(splice, "before"), read_part(splice, "after")};
    cJSON_Delete(line);
    if (!change->count) /* the next change takes the place of a line that was cut short */
        journal->has_failed = fseeko(journal->file, start, SEEK_SET) < 0 ||
                              ftruncate(fileno(journal->file), start) < 0;
    return change->count;
}

/* Writing. Nothing waits for the disk: what the system has been given outlives the process. */

static void write_line(FILE *file, cJSON *json)
{
    char *line = json_line(json);
    fprintf(file, "%s\n", line);
    free(line);
}

static void add_part(cJSON *splice, const char *name, DraftPart part)
{
    if (!part.text)
        return;
    cJSON *json = cJSON_AddObjectToObject(splice, name);
    cJSON_AddStringToObject(json, "text", part.text);
    cJSON_AddNumberToObject(json, "position", (double)part.position);
}

static cJSON *change_to_json(const DraftChange *change)
{
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < change->count; i++) {
        const DraftSplice *splice = &change->splices[i];
        cJSON *json = cJSON_CreateObject();
        if (splice->index != DRAFT_HEAD)
            cJSON_AddNumberToObject(json, "level", (double)splice->index);
        add_part(json, "before", splice->before);
        add_part(json, "after", splice->after);
        cJSON_AddItemToArray(list, json);
    }
    return list;
}

static bool begin(Journal *journal, const char *base)
{
    if (!claim(journal, 1, O_CREAT | O_EXCL))
        return false;
    const size_t size = strlen(base);
    fprintf(journal->file, "{\"format\":%d,\"size\":%zu}\n", STATE_FILE_FORMAT, size);
    return fwrite(base, 1, size, journal->file) == size;
}

void journal_add(Journal *journal, const char *base, const DraftChange *change, Errors *notices)
{
    if (journal->has_failed)
        return;
    if (journal->file || begin(journal, base)) {
        write_line(journal->file, change_to_json(change));
        if (fflush(journal->file) == 0)
            return;
    }
    journal->has_failed = true;
    errors_add(notices, "Unsaved work would not survive a hang-up: %s (%s)", strerror(errno),
               journal->path);
}
