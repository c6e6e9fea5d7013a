#include "base/sparse.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"

enum { BLOCK_SIZE = 32 };

typedef struct {
    uint32_t offset;
    uint8_t bytes[BLOCK_SIZE];
} Block;

struct Sparse {
    size_t size, count;
    Block blocks[];
};

static size_t block_size(size_t size, size_t offset)
{
    return MIN(size - offset, (size_t)BLOCK_SIZE);
}

/* A whole block is compared in line, which is most of the speed of this. */
static bool is_zero(const uint8_t *bytes, size_t size)
{
    static const uint8_t zeros[BLOCK_SIZE];
    return size == BLOCK_SIZE ? !memcmp(bytes, zeros, BLOCK_SIZE) : !memcmp(bytes, zeros, size);
}

Sparse *sparse_new(const void *value, size_t size)
{
    const uint8_t *bytes = value;
    size_t count = 0;
    for (size_t offset = 0; offset < size; offset += BLOCK_SIZE)
        count += !is_zero(bytes + offset, block_size(size, offset));

    Sparse *sparse = memory_new(1, sizeof *sparse + count * sizeof(Block));
    sparse->size = size;
    for (size_t offset = 0; sparse->count < count; offset += BLOCK_SIZE) {
        if (is_zero(bytes + offset, block_size(size, offset)))
            continue;
        Block *block = &sparse->blocks[sparse->count++];
        block->offset = (uint32_t)offset;
        memcpy(block->bytes, bytes + offset, block_size(size, offset));
    }
    return sparse;
}

void sparse_read(const Sparse *sparse, void *value)
{
    memset(value, 0, sparse->size);
    for (const Block *block = sparse->blocks; block < sparse->blocks + sparse->count; block++)
        memcpy((uint8_t *)value + block->offset, block->bytes,
               block_size(sparse->size, block->offset));
}
