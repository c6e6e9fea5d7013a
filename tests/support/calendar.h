/* A calendar that a test turns, for itself and for the programs that it starts from its own file.
 * It replaces time(), so only a test's main file may include it. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "base/day.h"
#include "support/scratch.h"

#define CALENDAR_VARIABLE "TEST_CALENDAR"

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
time_t time(time_t *result)
{
    const char *path = getenv(CALENDAR_VARIABLE);
    FILE *file = path ? fopen(path, "r") : NULL;
    char text[32] = "0";
    if (file && (!fgets(text, sizeof text, file) || fclose(file) != 0))
        abort();
    const time_t now = (time_t)strtoll(text, NULL, 10);
    return result ? (*result = now) : now;
}

/* Inside a scratch_test. Time then stands still. */
static inline void calendar_set(Day day, int seconds)
{
    char text[32];
    snprintf(text, sizeof text, "%lld", (long long)day * SECONDS_A_DAY + seconds);
    if (rename(scratch_write("calendar.new", text), scratch_path("calendar")) != 0)
        abort();
    setenv(CALENDAR_VARIABLE, scratch_path("calendar"), true);
}

enum { A_MONDAY = 20003 }; /* 2024-10-07 */
