/* A pack of levels. format/pack_json.h reads one. */
#pragma once

#include "base/file.h"
#include "base/sparse.h"
#include "format/world.h"
#include "game/level.h"

#define PACK_FORMAT 1
enum { PACK_SIZE_MAX = 16 * MEBIBYTE, PACK_LEVEL_MAX = 10000 };

/* Some hundreds of levels, which take longer to load than a first frame may. */
enum { PACK_SLOW_BYTES = 100000 };

/* A Level has room for the most that any mode can need, so at rest it is nearly all zeros. */
typedef struct {
    char *id;
    Sparse *level;
    bool has_goal;
} PackEntry;

/* What a pack's progress and saved games are kept under. */
typedef struct {
    char text[TEXT_SIZE(255)];
} PackKey;

typedef struct {
    char id[TEXT_SIZE(255)], title[TEXT_SIZE(255)],
        author[TEXT_SIZE(255)]; /* safe to show; the title is the id if none is given */
    bool built_in;
    PackEntry *entries; /* at least one */
    size_t count;
    Sparse *world;    /* or NULL */
    char *expedition; /* if it is one, all its JSON, for format/expedition_json.h; else NULL */

    /* For saved/identity.h */
    PackKey key; /* empty until it is recognised, unless it is built in */
    bool has_id, is_installed;
    char *path; /* the real one, if it was opened from a plain file; else NULL */
    uint64_t levels_hash;
} Pack;

/* A prepared level. The first saves a copy, which counts in a loop over a long pack. */
void pack_read_level(const Pack *pack, size_t index, Level *level);
Level pack_level(const Pack *pack, size_t index);

const char *pack_level_id(const Pack *pack, size_t index);

/* {0} if the pack has none, or is NULL. */
World pack_world(const Pack *pack);

/* The index of the level with that id, in other letter case if none has it exactly; or `count`. */
size_t pack_find(const Pack *pack, const char *id);

/* Leaves the pack empty. */
void pack_free(Pack *pack);
