/* Finding files, and reading them whole. The path "-" is standard input. */
#pragma once

#include "base/errors.h"

enum { MEBIBYTE = 1024 * 1024 };

/* What to call a path in a message. */
const char *file_label(const char *path);

/* Anything else, such as a pipe, might never finish being read, and so is read only when named. */
bool file_is_regular(const char *path);

/* Returns the file's `*size` bytes and a NUL, for the caller to free. If it cannot be read, or has
 * more than `limit` bytes (whole mebibytes), adds "path: cause" and returns NULL with errno set. */
char *file_read(const char *path, size_t limit, size_t *size, Errors *errors);

/* Starts as {0}, and owns its items. */
typedef struct {
    char **items;
    size_t count, capacity;
} Paths;

/* The plain files in a folder whose names match a shell pattern, in order; not the hidden ones. */
Paths file_list(const char *folder, const char *pattern);

/* Leaves the list empty and usable. */
void file_free_paths(Paths *paths);
