#include "bot/histogram.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"

enum { PRECISION_BITS = 10, LOW_BITS = 26 };

/* Like a float: an exponent, then the value's leading bits. */
static size_t bucket_of(int64_t value)
{
    const int top_bit = 63 - __builtin_clzll((uint64_t)value | 1);
    const int dropped = MAX(top_bit - PRECISION_BITS, 0);
    return ((size_t)dropped << PRECISION_BITS) + (size_t)(value >> dropped);
}

void histogram_add(Histogram *histogram, int64_t value)
{
    const size_t index = bucket_of(value), had = histogram->capacity;
    histogram->buckets =
        memory_reserve(histogram->buckets, &histogram->capacity, index + 1, sizeof(Bucket));
    memset(histogram->buckets + had, 0, (histogram->capacity - had) * sizeof(Bucket));

    Bucket *bucket = &histogram->buckets[index];
    bucket->least = bucket->count++ ? MIN(bucket->least, value) : value;
    histogram->count++;
    histogram->sum_high += (uint64_t)value >> LOW_BITS;
    histogram->sum_low += (uint64_t)value & ((1 << LOW_BITS) - 1);
}

double histogram_mean(const Histogram *histogram)
{
    const double sum = (double)histogram->sum_high * (1 << LOW_BITS) + (double)histogram->sum_low;
    return sum / (double)MAX(histogram->count, 1);
}

int64_t histogram_percentile(const Histogram *histogram, unsigned percent)
{
    const uint64_t rank = MAX((histogram->count * percent + 99) / 100, 1);
    uint64_t seen = 0;
    for (size_t i = 0; i < histogram->capacity; i++)
        if ((seen += histogram->buckets[i].count) >= rank)
            return histogram->buckets[i].least;
    return 0;
}

uint64_t histogram_between(const Histogram *histogram, int64_t first, int64_t end)
{
    uint64_t count = 0;
    for (size_t i = 0; i < histogram->capacity; i++)
        if (histogram->buckets[i].least >= first && histogram->buckets[i].least < end)
            count += histogram->buckets[i].count;
    return count;
}

void histogram_free(Histogram *histogram)
{
    free(histogram->buckets);
    *histogram = (Histogram){0};
}
