#include "base/sparse.h"

#include <stdint.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"

enum { WORD_SIZE = 8, STRETCH_SIZE = 512 };

/* It is followed by its bytes. */
typedef struct {
    uint32_t offset, size;
} Run;

struct Sparse {
    const Sparse *base;
    size_t size, runs_size;
    uint8_t runs[];
};

typedef struct {
    const uint8_t *value, *base;
    size_t size;
} Comparison;

static int differs(Comparison two, size_t offset, size_t length)
{
    return offset + length <= two.size
               ? memcmp(two.value + offset, two.base + offset, length)
               : memcmp(two.value + offset, two.base + offset, two.size - offset);
}

/* The first from `offset` on, which is empty at the end. Long stretches between are the rule. */
static Run next_run(Comparison two, size_t offset)
{
    while (offset < two.size && !differs(two, offset, STRETCH_SIZE))
        offset += STRETCH_SIZE;
    while (offset < two.size && !differs(two, offset, WORD_SIZE))
        offset += WORD_SIZE;
    size_t end = offset = MIN(offset, two.size);
    while (end < two.size && differs(two, end, WORD_SIZE))
        end += WORD_SIZE;
    return (Run){(uint32_t)offset, (uint32_t)(MIN(end, two.size) - offset)};
}

/* Returns their size. With NULL it only measures. */
static size_t write_runs(Comparison two, uint8_t *runs)
{
    size_t size = 0;
    for (Run run = {0}; (run = next_run(two, run.offset + run.size)).size;) {
        if (runs) {
            memcpy(runs + size, &run, sizeof run);
            memcpy(runs + size + sizeof run, two.value + run.offset, run.size);
        }
        size += sizeof run + run.size;
    }
    return size;
}

Sparse *sparse_new(const void *value, size_t size, const Sparse *base)
{
    uint8_t base_value[size];
    sparse_read(&(Sparse){.base = base, .size = size}, base_value);
    const Comparison two = {value, base_value, size};
    const size_t runs_size = write_runs(two, NULL);
    Sparse *sparse = memory_new(1, sizeof *sparse + runs_size);
    *sparse = (Sparse){base, size, runs_size};
    write_runs(two, sparse->runs);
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
