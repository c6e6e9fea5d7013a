/* A list of what was wrong with some input, each fault on a line that is safe to show. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "base/util.h"

/* Starts as {0}. */
typedef struct {
    char **items;
    size_t count, capacity;
    const char *place; /* if set, goes before each new message: "pack.json: levels[3] (jam-jar)" */
    bool is_cut_short;
} Errors;

/* Returns false, so that a reader can end with `return errors_add(...)`. NULL stands for a list
 * that nobody will read, here and in the next. */
bool errors_add(Errors *errors, const char *format, ...) PRINTF_LIKE(2);

/* Whether a reader should stop looking for faults, as a small file can have millions. The first
 * time that it says so, it adds a line to that effect. */
enum { ERRORS_ENOUGH = 1000 };
bool errors_are_enough(Errors *errors);

void errors_print(const Errors *errors, FILE *stream);

/* Leaves the list empty and usable. */
void errors_free(Errors *errors);
