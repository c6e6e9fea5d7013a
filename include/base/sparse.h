/* A flat value at rest, without the stretches of it that are zero. */
#pragma once

#include <stddef.h>

typedef struct Sparse Sparse;

/* A copy of `size` bytes, for the caller to free. */
Sparse *sparse_new(const void *value, size_t size);

/* Fills in `value`, which has the size that the copy was made with. */
void sparse_read(const Sparse *sparse, void *value);
