#include "base/sparse.h"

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

/* Counts the blocks that are not zero, and copies them too unless `blocks` is NULL. */
static size_t gather(const uint8_t *bytes, size_t size, Block *blocks)
{
    static const uint8_t zeros[BLOCK_SIZE];
    size_t count = 0;
    for (size_t offset = 0; offset < size; offset += BLOCK_SIZE) {
        if (memcmp(bytes + offset, zeros, block_size(size, offset)) == 0)
            continue;
        if (blocks) {
            blocks[count].offset = (uint32_t)offset;
            memcpy(blocks[count].bytes, bytes + offset, block_size(size, offset));
        }
        count++;
    }
    return count;
}

Sparse *sparse_new(const void *value, size_t size)
{
    Sparse *sparse = memory_new(1, sizeof *sparse + gather(value, size, NULL) * sizeof(Block));
    sparse->size = size;
    sparse->count = gather(value, size, sparse->blocks);
    return sparse;
}

void sparse_read(const Sparse *sparse, void *value)
{
    memset(value, 0, sparse->size);
    for (const Block *block = sparse->blocks; block < sparse->blocks + sparse->count; block++)
        memcpy((uint8_t *)value + block->offset, block->bytes,
               block_size(sparse->size, block->offset));
}
