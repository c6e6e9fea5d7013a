#include "format/pack.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void pack_read_level(const Pack *pack, size_t index, Level *level)
{
    assert(index < pack->count);
    sparse_read(pack->entries[index].level, level);
}

Level pack_level(const Pack *pack, size_t index)
{
    Level level;
    pack_read_level(pack, index, &level);
    return level;
}

const char *pack_level_id(const Pack *pack, size_t index)
{
    assert(index < pack->count);
    return pack->entries[index].id;
}

World pack_world(const Pack *pack)
{
    World world = {0};
    if (pack && pack->world)
        sparse_read(pack->world, &world);
    return world;
}

size_t pack_find(const Pack *pack, const char *id)
{
    size_t alike = pack->count;
    for (size_t i = 0; i < pack->count; i++) {
        if (strcmp(pack->entries[i].id, id) == 0)
            return i;
        if (alike == pack->count && strcasecmp(pack->entries[i].id, id) == 0)
            alike = i;
    }
    return alike;
}

void pack_free(Pack *pack)
{
    for (size_t i = 0; i < pack->count; i++) {
        free(pack->entries[i].id);
        free(pack->entries[i].level);
    }
    free(pack->entries);
    free(pack->world);
    free(pack->expedition);
    free(pack->path);
    *pack = (Pack){0};
}
