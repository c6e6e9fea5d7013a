/* Allocation that cannot fail: with every input bounded, running out of memory aborts. */
#pragma once

#include <stddef.h>

/* Passes on what an allocating call returned, which must not be NULL. */
void *memory_checked(void *allocated) __attribute__((returns_nonnull));

/* `count` zeroed items. */
void *memory_new(size_t count, size_t item_size) __attribute__((returns_nonnull));

/* Returns `items`, moved if need be, with room for `needed` items. */
void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

/* Adds an item to a struct of `items`, `count` and `capacity`, and gives its address. */
#define LIST_APPEND(list)                                                                          \
    ((list)->items = memory_reserve((list)->items, &(list)->capacity, (list)->count + 1,           \
                                    sizeof *(list)->items),                                        \
     &(list)->items[(list)->count++])
