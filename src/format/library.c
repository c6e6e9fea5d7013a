#include "format/library.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/embedded.h"
#include "base/memory.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/xdg.h"
#include "format/pack_reader.h"

typedef struct {
    PackSource *items;
    size_t count, capacity;
} Sources;

/* Takes over `data`. */
static char *packs_folder(char *data)
{
    char *folder = text_format("%s/sweetfall/packs", *data ? data : ".");
    free(data);
    return folder;
}

/* Takes over `folder`. A relative one does not count, says XDG. */
static Paths files_in(char *folder)
{
    const Paths paths = *folder == '/' ? file_list(folder, "*.[jJ][sS][oO][nN]") : (Paths){0};
    free(folder);
    return paths;
}

/* Takes over `data`, the path of a data folder. */
static void add_folder(Sources *sources, char *data)
{
    const Paths paths = files_in(packs_folder(data));
    for (size_t i = 0; i < paths.count; i++)
        *LIST_APPEND(sources) = (PackSource){.name = paths.items[i], .is_installed = true};
    free(paths.items);
}

char *library_own_folder(void)
{
    return packs_folder(xdg_data_home());
}

Paths library_own_files(void)
{
    return files_in(library_own_folder());
}

static const char *variable_or(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value && *value ? value : otherwise;
}

static Sources find_sources(void)
{
    Sources sources = {0};
    for (const Embedded *file = embedded_packs; file->name; file++)
        *LIST_APPEND(&sources) = (PackSource){text_copy(file->name), file, true};

    add_folder(&sources, xdg_data_home());
    bool has_datadir = false;
    for (const char *rest = variable_or("XDG_DATA_DIRS", "/usr/local/share:/usr/share"); *rest;) {
        const size_t length = strcspn(rest, ":");
        char *data = text_format("%.*s", (int)length, rest);
        has_datadir |= strcmp(data, SWEETFALL_DATADIR) == 0;
        add_folder(&sources, data);
        rest += length + (rest[length] == ':');
    }
    if (!has_datadir)
        add_folder(&sources, text_copy(SWEETFALL_DATADIR));
    return sources;
}

static void free_sources(Sources *sources)
{
    for (size_t i = 0; i < sources->count; i++)
        free(sources->items[i].name);
    free(sources->items);
}

static cJSON *parse(const PackSource *source, Errors *errors)
{
    const Embedded *file = source->embedded;
    return file ? json_parse(file->text, file->size, source->name, errors)
                : json_load(source->name, PACK_SIZE_MAX, errors);
}

static PackReader *open_reader(const PackSource *source, Errors *errors)
{
    return pack_reader_new(parse(source, errors), file_label(source->name), errors);
}

static bool finish_reading(const PackSource *source, PackReader *reader, Pack *pack)
{
    if (!pack_reader_finish(reader, pack))
        return false;
    pack->built_in = source->embedded;
    pack->is_installed = source->is_installed;
    if (pack->built_in)
        stpcpy(pack->key.text, pack->id);
    else if (strcmp(source->name, "-") != 0 && file_is_regular(source->name))
        pack->path = realpath(source->name, NULL);
    return true;
}

struct LibraryQueue {
    Sources sources;
    size_t next;
    PackReader *reader; /* of the next source, or NULL */
    Errors faults;      /* of the same */
};

/* An id can name only one of them. To hide a system's pack with one's own is the custom,
 * and needs no word. */
static void leave_out_twin(Library *library, const PackSource *source, Pack *twin,
                           const Pack *first)
{
    if (first->built_in)
        errors_add(&library->skipped,
                   "%s: a built-in pack has the id \"%s\"; give this one another packId",
                   source->name, first->id);
    pack_free(twin);
}

static void shelve_next(Library *library)
{
    LibraryQueue *queue = library->queue;
    const PackSource *source = &queue->sources.items[queue->next++];
    Pack pack;
    const Pack *first;
    if (!finish_reading(source, queue->reader, &pack))
        errors_add(&library->skipped, "%s%s", queue->faults.items[0],
                   queue->faults.count > 1 ? " (and more)" : "");
    else if ((first = library_find(library, pack.id)))
        leave_out_twin(library, source, &pack, first);
    else
        library->items[library->count++] = pack;
    errors_free(&queue->faults);
    queue->reader = NULL;
}

static void drop_queue(Library *library)
{
    pack_reader_free(library->queue->reader);
    errors_free(&library->queue->faults);
    free_sources(&library->queue->sources);
    free(library->queue);
    library->queue = NULL;
}

bool library_step(Library *library)
{
    LibraryQueue *queue = library->queue;
    if (!queue)
        return false;
    if (!queue->reader)
        queue->reader = open_reader(&queue->sources.items[queue->next], &queue->faults);
    else if (!pack_reader_step(queue->reader))
        shelve_next(library);
    if (queue->next == queue->sources.count)
        drop_queue(library);
    return true;
}

Library library_begin(void)
{
    Library library = {.queue = memory_new(1, sizeof(LibraryQueue))};
    library.queue->sources = find_sources();
    library.items = memory_new(library.queue->sources.count, sizeof(Pack));
    while (library.queue && library.queue->sources.items[library.queue->next].embedded)
        library_step(&library);
    return library;
}

Library library_load(void)
{
    Library library = library_begin();
    while (library_step(&library))
        continue;
    return library;
}

const Pack *library_find(const Library *library, const char *id)
{
    for (size_t i = 0; i < library->count; i++)
        if (strcasecmp(library->items[i].id, id) == 0)
            return &library->items[i];
    return NULL;
}

void library_free(Library *library)
{
    if (library->queue)
        drop_queue(library);
    for (size_t i = 0; i < library->count; i++)
        pack_free(&library->items[i]);
    free(library->items);
    errors_free(&library->skipped);
    *library = (Library){0};
}

/* A source's pack without its levels. A broken one has an id too, so that asking for it by that id
 * brings its faults. */
static Pack head_of(const PackSource *source)
{
    Pack head;
    Errors ignored = {0};
    cJSON *root = parse(source, &ignored);
    pack_read_head(root, source->name, &head, &ignored);
    cJSON_Delete(root);
    errors_free(&ignored);
    return head;
}

/* `lack` is what to say if there is none. */
static bool find_installed(const char *id, const char *lack, PackSource *found, Errors *errors)
{
    Sources sources = find_sources();
    char *hint = NULL;
    for (size_t i = 0; i < sources.count && !found->name; i++) {
        const PackSource *source = &sources.items[i];
        const Pack head = head_of(source);
        if (strcasecmp(head.id, id) == 0)
            *found = (PackSource){text_copy(source->name), source->embedded, true};
        else if (!hint && spelling_nearest(id, &(const char *){head.id}, 1))
            hint = text_format("; did you mean \"%s\"?", head.id);
    }
    if (!found->name)
        errors_add(errors, "%s: %s%s", id, lack, hint ? hint : "");
    free(hint);
    free_sources(&sources);
    return found->name;
}

/* The caller frees the source's name. */
bool library_locate(const char *argument, PackSource *source, Errors *errors)
{
    *source = (PackSource){0};
    struct stat status;
    const bool exists = stat(argument, &status) == 0, is_file = exists && !S_ISDIR(status.st_mode);
    const char *lack = exists ? "a folder, not a pack" : "no such file or installed pack";
    if (!is_file && !strchr(argument, '/') && strcmp(argument, "-") != 0)
        return find_installed(argument, lack, source, errors);
    source->name = text_copy(argument);
    return true;
}

bool library_open(Pack *pack, const char *argument, Errors *errors)
{
    *pack = (Pack){0};
    PackSource source;
    const bool ok = library_locate(argument, &source, errors) &&
                    finish_reading(&source, open_reader(&source, errors), pack);
    free(source.name);
    return ok;
}

char *library_file_to_edit(const char *argument, Errors *errors)
{
    PackSource source;
    const bool is_known = library_locate(argument, &source, NULL);
    if (!source.embedded)
        return is_known ? source.name : text_copy(argument);
    free(source.name);
    errors_add(errors,
               "%s is built in: Editor in the menu copies it, or name a new file, like my-%s.json",
               argument, argument);
    return NULL;
}

bool library_locate_installed(const char *id, PackSource *source, Errors *errors)
{
    return find_installed(id, "no such installed pack", source, errors);
}
