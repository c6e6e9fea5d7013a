#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"

void *memory_checked(void *allocated)
{
    if (!allocated) {
        fputs("sweetfall: out of memory\n", stderr);
        abort();
    }
    return allocated;
}

void *memory_new(size_t count, size_t item_size)
{
    return memory_checked(calloc(MAX(count, 1), item_size));
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return items;
    *capacity = MAX(needed, 2 * *capacity + 8);
    const bool fits = *capacity <= SIZE_MAX / item_size;
    return memory_checked(fits ? realloc(items, *capacity * item_size) : NULL);
}
