/* Summing up the samples of a benchmark. Both sort them. */
#pragma once

#include <stddef.h>

double figures_median(double *samples, size_t count);
double figures_largest(double *samples, size_t count);
