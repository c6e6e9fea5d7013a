#include "support/figures.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

double figures_of_process(pid_t pid, const char *key)
{
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/status", (int)pid);
    FILE *status = fopen(line, "re");
    if (!status)
        abort();
    while (fgets(line, sizeof line, status) && strncmp(line, key, strlen(key)) != 0)
        continue;
    fclose(status);
    return strtod(line + strlen(key), NULL);
}

double figures_peak_megabytes(pid_t pid)
{
    return figures_of_process(pid, "VmHWM:") * 1024 / 1e6;
}
