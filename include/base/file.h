/* Finding files, and reading or writing them whole. Reading "-" reads standard input. */
#pragma once

#include <stdint.h>
#include <sys/types.h>

#include "base/errors.h"

enum { MEBIBYTE = 1024 * 1024, LINKS_FOLLOWED_MAX = 40 };

/* What to call a path in a message. */
const char *file_label(const char *path);

/* Anything else, such as a pipe, might never finish being read, and so is read only when named. */
bool file_is_regular(const char *path);

/* Whether something is there that is no regular file. */
bool file_is_special(const char *path);

bool file_is_folder(const char *path);

/* 0 if there is no such file. */
off_t file_size(const char *path);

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

/* About what a file of that size takes of a disk; and a file, or a folder with all that is in it.
 * 0 if there is none. */
int64_t file_footprint(int64_t size);
int64_t file_tree_footprint(const char *path);

/* The folder that a path names its file in, for the caller to free. */
char *file_folder(const char *path);

/* Where a symbolic link leads, one step on, for the caller to free; NULL for anything else. */
char *file_link_target(const char *path);

/* Writing. Each returns 0, or the number of the error. */

int file_write_all(int descriptor, const char *text, size_t size);

/* To a pipe or a device, which takes the text as it comes. */
int file_write_stream(const char *path, const char *text, size_t size);
