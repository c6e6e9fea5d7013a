/* Taking the figures of a benchmark, and summing them up. */
#pragma once

#include <stddef.h>
#include <sys/types.h>

/* Both sort the samples. */
double figures_median(double *samples, size_t count);
double figures_largest(double *samples, size_t count);

/* A number from a running process's status, on Linux. */
double figures_of_process(pid_t pid, const char *key);
double figures_peak_megabytes(pid_t pid);
