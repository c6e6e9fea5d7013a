/* What a level says of the new pieces that enter its board. */
#pragma once

#include "base/rng.h"
#include "board/element.h"

enum { DROP_MAX = 8, FIRST_MAX = 100, FIRST_KIND_MAX = 32 };

/* A thing that comes in place of a new candy. It has a chance, or else comes every so often. */
typedef struct {
    Thing thing;
    Millionths chance;
    uint16_t every;
    uint16_t max; /* not while so many are on the board; 0 for no limit */
} Drop;

static inline bool drop_ever_applies(const Drop *drop)
{
    return drop->chance || drop->every;
}

typedef struct {
    Drop items[DROP_MAX];
    int count;
    bool is_given; /* a source whose own rules are none takes none of the level's either */
} Drops;

typedef struct {
    char name[NAME_SIZE];
    uint8_t first[FIRST_MAX]; /* each is a place in `first_kinds` */
    int first_count;
    Drops drops;
} NamedSource;

typedef struct {
    Drops drops; /* for each source that has none of its own */
    NamedSource named[SOURCE_NAME_MAX];
    int named_count;
    Thing first_kinds[FIRST_KIND_MAX];
    int first_kind_count;
} PieceSources;

/* Cells that share a name share a stream of pieces, and all the other sources share the last. */
enum { STREAM_UNNAMED = SOURCE_NAME_MAX, STREAM_COUNT };

static inline int stream_of(uint8_t source)
{
    return source >= SOURCE_NAMED ? source - SOURCE_NAMED : STREAM_UNNAMED;
}

static inline const Drops *sources_drops(const PieceSources *sources, int stream)
{
    const bool has_own = stream != STREAM_UNNAMED && sources->named[stream].drops.is_given;
    return has_own ? &sources->named[stream].drops : &sources->drops;
}
