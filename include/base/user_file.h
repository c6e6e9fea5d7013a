/* Writing to a file that a person has named, such as a pack. Only its text changes: it keeps its
 * owner, group, mode, access list and links, and what someone else wrote to it is not lost. */
#pragma once

#include <stdint.h>

#include "base/errors.h"

typedef struct {
    const char *path;
    bool is_stream; /* a pipe, a device, or an open descriptor such as /dev/stdout */
    uint64_t hash;  /* of its text, when that was last seen */
} UserFile;

/* Notes what the file holds now, if there is one. `path` must outlive the result. */
UserFile user_file_note(const char *path);

/* Gives the file this text, or adds the text to a stream. Refuses, saying why, if the file holds
 * other text than was noted or last written. */
bool user_file_write(UserFile *file, const char *text, Errors *errors);
