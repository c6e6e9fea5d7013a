/* The installed packs: those built in, then the files in sweetfall/packs under $XDG_DATA_HOME,
 * $XDG_DATA_DIRS and the DATADIR of the build. Of two with one id, the first counts. */
#pragma once

#include <sys/types.h>

#include "base/embedded.h"
#include "base/file.h"
#include "format/pack.h"

#define DAILY_PACK_ID "daily"
#define DUELS_PACK_ID "duels"
#define ENDLESS_PACK_ID "endless"
#define EXPEDITION_PACK_ID "expedition"

typedef struct {
    Pack *items;
    size_t count;
    size_t borrowed; /* how many, from the first, belong to another list */
    Errors skipped;  /* a line for each file that was left out, with the reason */
} InstalledPacks;

/* Cannot fail: a broken pack only adds to `skipped`. */
InstalledPacks installed_packs_load(void);
InstalledPacks installed_packs_load_built_in(void);

/* All of them, with the built-in ones borrowed from a list that outlives this. */
InstalledPacks installed_packs_load_files(const InstalledPacks *built_in);

/* The built-in expedition, which is in none of those lists, so that only its players wait
 * for it. */
Pack installed_packs_load_expedition(void);

/* A built-in pack's file is named for its place and its id, as in 01-orchard.json. */
static inline const char *installed_packs_built_in_id(const Embedded *file)
{
    return file->name + strspn(file->name, "0123456789-");
}

/* The file of the built-in pack with that id, in any letter case, or NULL. */
const Embedded *installed_packs_built_in_file(const char *id);

/* That one pack, for the caller to free. */
Pack installed_packs_load_embedded(const Embedded *file);

/* The size of all the files that loading would read. */
off_t installed_packs_file_bytes(void);

/* The pack with that id, in any letter case, or NULL. */
const Pack *installed_packs_find(const InstalledPacks *packs, const char *id);

void installed_packs_free(InstalledPacks *packs);

/* Where a pack is installed. */
typedef struct {
    char *name;               /* its path, or the name of a built-in file */
    const Embedded *embedded; /* NULL for a file */
    bool is_installed;
} PackSource;

/* Those of every installed pack, and of the built-in expedition. */
typedef struct {
    PackSource *items;
    size_t count, capacity;
} PackSources;
PackSources pack_sources_all(void);
void pack_sources_free(PackSources *sources);
bool pack_source_load(Pack *pack, const PackSource *source, Errors *errors);

/* The user's own folder of packs, for the caller to free, and the files in it, broken ones too. */
char *installed_packs_own_folder(void);
Paths installed_packs_own_files(void);
