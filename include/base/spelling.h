/* Guessing which word was meant, for "did you mean". */
#pragma once

#include <stddef.h>

/* The name that `word` is a small slip away from, in any letter case, or NULL if there is none.
 * NULL names are skipped. */
const char *spelling_nearest(const char *word, const char *const names[], size_t count);
