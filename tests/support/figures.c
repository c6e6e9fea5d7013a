#include "support/figures.h"

#include <stdlib.h>

static int compare(const void *first, const void *second)
{
    const double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

double figures_median(double *samples, size_t count)
{
    qsort(samples, count, sizeof *samples, compare);
    return samples[count / 2];
}

double figures_largest(double *samples, size_t count)
{
    qsort(samples, count, sizeof *samples, compare);
    return samples[count - 1];
}
