/* A flat value at rest: only the stretches in which it differs from another, or from zero. */
#pragma once

#include <stddef.h>

typedef struct Sparse Sparse;

/* A copy of `size` bytes, for the caller to free. `base` is NULL, or a like value of that size
 * with no base of its own, which must be there whenever this one is read. */
Sparse *sparse_new(const void *value, size_t size, const Sparse *base);

/* Fills in `value`, which has the size that the copy was made with. */
void sparse_read(const Sparse *sparse, void *value);
