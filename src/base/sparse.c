#include "base/sparse.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"

enum { WORD_SIZE = 8, BLOCK_SIZE = 128, ZEROS_SIZE = 2048 };

/* It is followed by its bytes. */
typedef struct {
    uint32_t offset, size;
} Run;

struct Sparse {
    const Sparse *base;
    size_t size, runs_size;
    uint8_t runs[];
};

/* The runs of a value, as they are found. */
typedef struct {
    const uint8_t *value;
    Run last; /* which may yet grow, and so is not among the bytes */
    uint8_t *bytes;
    size_t size, capacity;
} Runs;

static void close_run(Runs *runs)
{
    const Run run = runs->last;
    if (!run.size)
        return;
    const size_t start = runs->size;
    runs->size += sizeof run + run.size;
    runs->bytes = memory_reserve(runs->bytes, &runs->capacity, MAX(runs->size, ZEROS_SIZE), 1);
    memcpy(runs->bytes + start, &run, sizeof run);
    memcpy(runs->bytes + start + sizeof run, runs->value + run.offset, run.size);
}

static void keep(Runs *runs, size_t offset, size_t size)
{
    if (offset != runs->last.offset + runs->last.size) {
        close_run(runs);
        runs->last = (Run){.offset = (uint32_t)offset};
    }
    runs->last.size += (uint32_t)size;
}

/* Keeps the words that differ from `usual`, of `size` bytes at `offset`. Most blocks have none. */
static void keep_unusual(Runs *runs, size_t offset, const uint8_t *usual, size_t size)
{
    const uint8_t *value = runs->value + offset;
    for (size_t block = 0; block < size; block += BLOCK_SIZE) {
        const size_t end = MIN(block + BLOCK_SIZE, size);
        if (memcmp(value + block, usual + block, end - block) == 0)
            continue;
        for (size_t at = block; at < end; at += WORD_SIZE)
            if (at + WORD_SIZE > end || memcmp(value + at, usual + at, WORD_SIZE) != 0)
                keep(runs, offset + at, MIN(WORD_SIZE, end - at));
    }
}

static void keep_nonzero(Runs *runs, size_t offset, size_t end)
{
    static const uint8_t zeros[ZEROS_SIZE];
    for (; offset < end; offset += ZEROS_SIZE) {
        const size_t size = MIN(ZEROS_SIZE, end - offset);
        if (memcmp(runs->value + offset, zeros, size) != 0)
            keep_unusual(runs, offset, zeros, size);
    }
}

Sparse *sparse_new(const void *value, size_t size, const Sparse *base)
{
    assert(!base || !base->base);
    Runs runs = {.value = value};
    Run run = {0};
    for (size_t at = 0; base && at < base->runs_size; at += sizeof run + run.size) {
        const size_t last_end = run.offset + run.size;
        memcpy(&run, base->runs + at, sizeof run);
        keep_nonzero(&runs, last_end, run.offset);
        keep_unusual(&runs, run.offset, base->runs + at + sizeof run, run.size);
    }
    keep_nonzero(&runs, run.offset + run.size, size);
    close_run(&runs);

    Sparse *sparse = memory_new(1, sizeof *sparse + runs.size);
    *sparse = (Sparse){base, size, runs.size};
    if (runs.size)
        memcpy(sparse->runs, runs.bytes, runs.size);
    free(runs.bytes);
    return sparse;
}

void sparse_read(const Sparse *sparse, void *value)
{
    if (sparse->base)
        sparse_read(sparse->base, value);
    else
        memset(value, 0, sparse->size);
    Run run;
    for (size_t at = 0; at < sparse->runs_size; at += sizeof run + run.size) {
        memcpy(&run, sparse->runs + at, sizeof run);
        memcpy((uint8_t *)value + run.offset, sparse->runs + at + sizeof run, run.size);
    }
}
