#include "base/sparse.h"

#include <stdint.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"

enum { BLOCK_SIZE = 32, STRETCH_SIZE = 16 * BLOCK_SIZE };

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

/* The first block from `offset` on that is not zero, or the end. Long stretches are the rule. */
static size_t next_block(const uint8_t *bytes, size_t size, size_t offset)
{
    static const uint8_t zeros[STRETCH_SIZE];
    while (offset + STRETCH_SIZE <= size && !memcmp(bytes + offset, zeros, STRETCH_SIZE))
        offset += STRETCH_SIZE;
    while (offset + BLOCK_SIZE <= size && !memcmp(bytes + offset, zeros, BLOCK_SIZE))
        offset += BLOCK_SIZE;
    return offset;
}

Sparse *sparse_new(const void *value, size_t size)
{
    const uint8_t *bytes = value;
    uint32_t offsets[size / BLOCK_SIZE + 1];
    size_t count = 0;
    for (size_t offset = 0; (offset = next_block(bytes, size, offset)) < size; offset += BLOCK_SIZE)
        offsets[count++] = (uint32_t)offset;

    Sparse *sparse = memory_new(1, sizeof *sparse + count * sizeof(Block));
    *sparse = (Sparse){size, count};
    for (size_t i = 0; i < count; i++) {
        sparse->blocks[i].offset = offsets[i];
        memcpy(sparse->blocks[i].bytes, bytes + offsets[i], block_size(size, offsets[i]));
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
