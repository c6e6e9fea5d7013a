/* Writing a file so that a crash or a power cut leaves the old one or the new one, whole. */
#pragma once

#include "base/errors.h"

/* Replaces or creates one of the program's own files; user_file.h is for those that people name. It
 * keeps its mode and, where that is allowed, its owner, and a symbolic link is followed. What is no
 * regular file, such as /dev/null, is simply written to. A failure also sets errno. */
bool durable_write(const char *path, const char *text, size_t size, Errors *errors);

/* Makes the folders on the way to a file. Returns 0, or the number of the first error. */
int durable_make_folders(char *path);

/* Dates a file as durable_write does: more finely than the kernel would, so that of two files that
 * were written in one instant the later is known. */
void durable_touch(const char *path);
