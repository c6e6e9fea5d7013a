/* Running the real binary with no terminal, inside a scratch_test (scratch.h). */
#pragma once

#include <string.h>

#include "support/scratch.h"
#include "support/test.h"

/* The texts last until the test's teardown. */
typedef struct {
    int status; /* 128 and the signal's number if it was killed, as it is if it hangs */
    const char *out, *err;
} Ran;

/* `input` may be NULL; `arguments` end with NULL. */
Ran program_run(const char *input, const char *const arguments[]);
Ran program_run_other(const char *program, const char *input, const char *const arguments[]);

/* sweetfall("list", "--json"), and the same with text on standard input. */
#define sweetfall(...) program_run(NULL, (const char *const[]){__VA_ARGS__, NULL})
#define sweetfall_fed(input, ...) program_run(input, (const char *const[]){__VA_ARGS__, NULL})

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

/* The number under `key` in the first JSON object that a successful run printed. */
double number_in(Ran ran, const char *key);
