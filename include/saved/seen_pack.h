/* A note of where a pack was seen and what it held, by which saved/identity.h knows it again. */
#pragma once

#include "format/pack.h"
#include "json/value.h"

/* What a level is known by when it has been edited: hashes of its title, or 0, and of what makes it
 * unlike others, which retuning does not change. */
typedef struct {
    uint64_t title, design;
} LevelTraits;

enum { SEEN_SAMPLE_COUNT = 4 };

/* One block of memory, for its holder to free. There is one for each place and id. */
typedef struct {
    char id[TEXT_SIZE(255)];
    bool has_id;                            /* else the id is the file's name */
    uint64_t title, levels;                 /* hashes */
    LevelTraits samples[SEEN_SAMPLE_COUNT]; /* of a few of its levels */
    PackKey key;                            /* empty if the pack has since moved elsewhere */
    uint32_t revision;                      /* of two for one place and id, the higher holds */
    char place[]; /* a file's real path, with odd bytes as %XX; for a pipe, a hash */
} SeenPack;

SeenPack *seen_pack_of(const Pack *pack);

/* The note for a pack whose place another has taken. Like a pipe's, it has only the levels to go
 * by. */
SeenPack *seen_pack_displaced(const SeenPack *seen);

/* Whether two notes for one place and id say the same. */
bool seen_pack_equal(const SeenPack *one, const SeenPack *other);

/* Whether the pack came from a file, not from a pipe. */
static inline bool seen_pack_is_of_file(const SeenPack *seen)
{
    return *seen->place == '/';
}

/* Whether there is still a file in that place. */
bool seen_pack_file_exists(const SeenPack *seen);

/* Loads what is in that place now, if it is a pack. */
bool seen_pack_load(const SeenPack *seen, Pack *pack);

/* NULL if it is at fault. */
SeenPack *seen_pack_from_json(const JsonAt *at);
cJSON *seen_pack_to_json(const SeenPack *seen);
