/* A distribution of whole numbers in fixed memory, the same in whatever order they are added. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t count;
    int64_t least; /* a value that was really added */
} Bucket;

/* Starts as {0}. Values below 2048 are kept exactly, and larger ones to a part in a thousand. */
typedef struct {
    Bucket *buckets; /* by rising value */
    size_t capacity;
    uint64_t count;
    uint64_t sum_high, sum_low; /* in two parts, since scores reach 2^52 */
} Histogram;

void histogram_add(Histogram *histogram, int64_t value);

/* Both give 0 for an empty histogram. */
double histogram_mean(const Histogram *histogram);
int64_t histogram_percentile(const Histogram *histogram, unsigned percent);

/* How many values are at least `first` and below `end`. */
uint64_t histogram_between(const Histogram *histogram, int64_t first, int64_t end);

void histogram_free(Histogram *histogram);
