#include "format/installed_packs.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/embedded.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/xdg.h"
#include "format/expedition_check.h"
#include "format/pack_json.h"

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
static void add_folder(PackSources *sources, char *data)
{
    const Paths paths = files_in(packs_folder(data));
    for (size_t i = 0; i < paths.count; i++)
        *LIST_APPEND(sources) = (PackSource){.name = paths.items[i], .is_installed = true};
    free(paths.items);
}

char *installed_packs_own_folder(void)
{
    return packs_folder(xdg_data_home());
}

Paths installed_packs_own_files(void)
{
    return files_in(installed_packs_own_folder());
}

static const char *variable_or(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value && *value ? value : otherwise;
}

static PackSource source_of(const Embedded *file)
{
    return (PackSource){text_copy(file->name), file, true};
}

static PackSources built_in_sources(void)
{
    PackSources sources = {0};
    for (const Embedded *file = embedded_packs; file->name; file++)
        *LIST_APPEND(&sources) = source_of(file);
    return sources;
}

/* Adds the packs in the data folders. */
static PackSources with_files(PackSources sources)
{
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

void pack_sources_free(PackSources *sources)
{
    for (size_t i = 0; i < sources->count; i++)
        free(sources->items[i].name);
    free(sources->items);
}

bool pack_source_load(Pack *pack, const PackSource *source, Errors *errors)
{
    const Embedded *file = source->embedded;
    if (!(file ? pack_parse(pack, file->text, file->size, source->name, errors)
               : pack_load(pack, source->name, errors)))
        return false;
    if (!file && !expedition_check_pack(pack, file_label(source->name), errors)) {
        pack_free(pack);
        return false;
    }
    pack->built_in = file;
    pack->is_installed = source->is_installed;
    if (pack->built_in)
        stpcpy(pack->key.text, pack->id);
    else if (strcmp(source->name, "-") != 0 && file_is_regular(source->name))
        pack->path = realpath(source->name, NULL);
    return true;
}

/* Of two packs with one id the first counts. To hide a system's pack with one's own is the custom,
 * so only a clash with a built-in pack is reported. */
static void add_pack(InstalledPacks *packs, const PackSource *source)
{
    Pack pack;
    Errors faults = {0};
    const bool is_sound = pack_source_load(&pack, source, &faults);
    const Pack *first = is_sound ? installed_packs_find(packs, pack.id) : NULL;
    if (!is_sound)
        errors_add(&packs->skipped, "%s%s", faults.items[0], faults.count > 1 ? " (and more)" : "");
    else if (!first)
        packs->items[packs->count++] = pack;
    else if (first->built_in)
        errors_add(&packs->skipped,
                   "%s: a built-in pack has the id \"%s\"; give this one another packId",
                   source->name, first->id);
    if (first)
        pack_free(&pack);
    errors_free(&faults);
}

/* Takes over `sources`. */
static InstalledPacks load_after(const InstalledPacks *first, PackSources sources)
{
    InstalledPacks packs = {.items = memory_new(first->count + sources.count, sizeof(Pack)),
                            .borrowed = first->count};
    for (; packs.count < first->count; packs.count++)
        packs.items[packs.count] = first->items[packs.count];
    for (size_t i = 0; i < sources.count; i++)
        add_pack(&packs, &sources.items[i]);
    pack_sources_free(&sources);
    return packs;
}

InstalledPacks installed_packs_load(void)
{
    return load_after(&(InstalledPacks){0}, with_files(built_in_sources()));
}

InstalledPacks installed_packs_load_built_in(void)
{
    return load_after(&(InstalledPacks){0}, built_in_sources());
}

InstalledPacks installed_packs_load_files(const InstalledPacks *built_in)
{
    return load_after(built_in, with_files((PackSources){0}));
}

Pack installed_packs_load_embedded(const Embedded *file)
{
    Pack pack;
    const PackSource source = source_of(file);
    pack_source_load(&pack, &source, &(Errors){0});
    free(source.name);
    return pack;
}

Pack installed_packs_load_expedition(void)
{
    return installed_packs_load_embedded(embedded_expedition);
}

const Embedded *installed_packs_built_in_file(const char *id)
{
    for (const Embedded *file = embedded_packs; file->name; file++)
        if (strcasecmp(installed_packs_built_in_id(file), id) == 0)
            return file;
    return NULL;
}

off_t installed_packs_file_bytes(void)
{
    PackSources sources = with_files((PackSources){0});
    off_t bytes = 0;
    for (size_t i = 0; i < sources.count; i++)
        bytes += file_size(sources.items[i].name);
    pack_sources_free(&sources);
    return bytes;
}

const Pack *installed_packs_find(const InstalledPacks *packs, const char *id)
{
    for (size_t i = 0; i < packs->count; i++)
        if (strcasecmp(packs->items[i].id, id) == 0)
            return &packs->items[i];
    return NULL;
}

void installed_packs_free(InstalledPacks *packs)
{
    for (size_t i = packs->borrowed; i < packs->count; i++)
        pack_free(&packs->items[i]);
    free(packs->items);
    errors_free(&packs->skipped);
    *packs = (InstalledPacks){0};
}

PackSources pack_sources_all(void)
{
    PackSources sources = with_files(built_in_sources());
    *LIST_APPEND(&sources) = source_of(embedded_expedition);
    return sources;
}
