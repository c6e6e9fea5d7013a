#include "support/built_in_levels.h"

#include <stdlib.h>

#include "base/embedded.h"
#include "base/memory.h"
#include "format/pack_json.h"
#include "support/test.h"

enum { PACKS_MAX = 16 };

/* Each pack's levels side by side, for as long as the tests run. */
static struct {
    const Pack *first_pack;
    Level *of_pack[PACKS_MAX];
} unpacked;

const Level *levels_of(const Pack *pack)
{
    return unpacked.of_pack[pack - unpacked.first_pack];
}

static void unpack(const InstalledPacks *packs)
{
    unpacked.first_pack = packs->items;
    FOR_EACH_PACK (pack, packs) {
        Level *levels = unpacked.of_pack[pack - packs->items] =
            memory_new(pack->count, sizeof(Level));
        for (size_t i = 0; i < pack->count; i++)
            levels[i] = pack_level(pack, i);
    }
}

/* Not installed_packs_load, which would skip a broken pack and add the user's own. */
int built_in_levels_load(void **state)
{
    InstalledPacks *packs = *state = memory_new(1, sizeof *packs);
    packs->items = memory_new(PACKS_MAX, sizeof(Pack));
    for (const Embedded *file = embedded_packs; file->name; file++) {
        assert_true(packs->count < PACKS_MAX);
        Pack *pack = &packs->items[packs->count++];
        if (!pack_parse(pack, file->text, file->size, file->name, &packs->skipped))
            fail_msg("%s", packs->skipped.items[0]);
        pack->built_in = true;
    }
    unpack(packs);
    return 0;
}

int built_in_levels_free(void **state)
{
    for (size_t i = 0; i < PACKS_MAX; i++)
        free(unpacked.of_pack[i]);
    installed_packs_free(*state);
    free(*state);
    return 0;
}
