/* Bars of text: for charts, and to show a long job's progress. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Prints `width` columns, of which `share` are filled. */
void progress_bar_print(FILE *stream, double share, int width);

/* Progress on standard error: only on a terminal, and only once the job has taken a moment. */
typedef struct {
    const char *label;
    double total, done;
    int64_t due; /* when to draw next */
    bool is_shown;
    pthread_mutex_t lock;
} ProgressBar;

ProgressBar progress_bar_start(const char *label, double total);

/* Just the label, and at once, for a job whose steps cannot be counted. */
ProgressBar progress_bar_say(const char *label);

/* Any thread may call this. `shared` is a ProgressBar, untyped to fit SimPlan's callback. */
void progress_bar_advance(void *shared, uint64_t steps);

/* Wipes the line, before other output and at the end. */
void progress_bar_hide(ProgressBar *bar);
