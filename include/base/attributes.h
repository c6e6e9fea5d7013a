/* What a file has besides its text, owner and mode: access lists, labels and tags. */
#pragma once

#include <stdbool.h>

/* Gives an open file just the extended attributes of the one at `path`. Returns false if it may
 * lack some, as it always may on a system other than Linux. */
bool attributes_copy(const char *path, int file);
