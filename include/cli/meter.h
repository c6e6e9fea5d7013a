/* Bars of text: for charts, and to show a long job's progress. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Prints `width` columns, of which `share` are filled. */
void meter_bar(FILE *stream, double share, int width);

/* Progress on standard error: only on a terminal, and only once the job has taken a moment. */
typedef struct {
    const char *label;
    double total, done;
    int64_t due; /* when to draw next */
    bool is_shown;
    pthread_mutex_t lock;
} Meter;

Meter meter_start(const char *label, double total);

/* Any thread may call this. It takes a Meter, so that it fits a SimPlan. */
void meter_advance(void *shared, uint64_t steps);

/* Wipes the line, before other output and at the end. */
void meter_hide(Meter *meter);
