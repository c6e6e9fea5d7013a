#include "saved/identity/pack_key.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/embedded.h"
#include "base/hash.h"
#include "base/text.h"
#include "format/installed_packs.h"
#include "saved/identity.h"
#include "saved/identity/kinship.h"

/* Keys that are made */

/* The id is there for people who look at the files. */
static PackKey key_of(const char *id, uint64_t number)
{
    PackKey key;
    snprintf(key.text, sizeof key.text, "%.64s~%016" PRIx64, id, number);
    text_defuse(key.text);
    return key;
}

static bool is_made_here(const char *key)
{
    const char *mark = strrchr(key, '~');
    return mark && strspn(mark + 1, "0123456789abcdef") == 16;
}

PackKey identity_key_apart(const char *pack_id, const Level *level)
{
    return key_of("race", hash_text(identity_fingerprint(level), pack_id));
}

static bool is_taken(const Progress *progress, const char *key)
{
    for (size_t i = 0; i < progress_seen_pack_count(progress); i++)
        if (strcmp(progress_seen_pack(progress, i)->key.text, key) == 0)
            return true;
    return false;
}

/* Not random: two windows must agree on it, and a pack find it again if the note is lost. */
PackKey pack_key_make(const SeenPack *seen, const Progress *progress)
{
    uint64_t number = hash_text(hash_text(HASH_START, seen->place), seen->id);
    while (is_taken(progress, key_of(seen->id, number).text))
        number++;
    return key_of(seen->id, number);
}

/* Keys of format 1, which were bare ids */

static bool shares_a_level_id(const Pack *pack, const Pack *built_in)
{
    for (size_t i = 0; i < built_in->count; i++)
        if (pack_find(pack, pack_level_id(built_in, i)) < pack->count)
            return true;
    return false;
}

static bool has_a_ranks_id(const Pack *pack)
{
    for (size_t i = 0; i < pack->count; i++)
        if (strncmp(pack_level_id(pack, i), RANK_ID_START, strlen(RANK_ID_START)) == 0)
            return true;
    return false;
}

/* A file that merely has a built-in pack's name keeps the progress of its own levels. The daily's
 * levels take dates for ids, so its name is never safe. */
bool pack_key_touches_built_in(const Pack *pack, const char *key)
{
    if (strcmp(key, EXPEDITION_PACK_ID) == 0)
        return has_a_ranks_id(pack);
    const Embedded *file = installed_packs_built_in_file(key);
    if (!file || strcmp(installed_packs_built_in_id(file), key) != 0)
        return false;
    Pack built_in = installed_packs_load_embedded(file);
    const bool would = strcmp(key, DAILY_PACK_ID) == 0 || shares_a_level_id(pack, &built_in);
    pack_free(&built_in);
    return would;
}

static bool yields_to_installed(const Pack *pack)
{
    if (pack->is_installed)
        return false;
    InstalledPacks packs = installed_packs_load();
    const Pack *installed = installed_packs_find(&packs, pack->id);
    const bool yields =
        installed && !installed->built_in && installed->levels_hash != pack->levels_hash;
    installed_packs_free(&packs);
    return yields;
}

bool pack_key_is_its_id(const Pack *pack, const Progress *progress)
{
    const Kinship needed = pack->has_id || pack->is_installed ? KIN_POSSIBLE : KIN_CERTAIN;
    return !is_made_here(pack->id) && kinship_by_records(pack, pack->id, progress) >= needed &&
           !is_taken(progress, pack->id) && !yields_to_installed(pack);
}

const char *pack_key_given_up(const Pack *pack, const Progress *progress)
{
    static const char *const free_in_format_1[] = {"dunes", "hollow", "moon", DUELS_PACK_ID,
                                                   EXPEDITION_PACK_ID};
    for (size_t i = 0; i < COUNT_OF(free_in_format_1); i++) {
        const char *key = free_in_format_1[i];
        if (kinship_by_wins(pack, key, progress) == KIN_CERTAIN && !is_taken(progress, key) &&
            !pack_key_touches_built_in(pack, key))
            return key;
    }
    return NULL;
}
