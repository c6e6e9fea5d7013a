/* Writing a file so that a crash or a power cut leaves the old one or the new one, whole. */
#pragma once

#include "base/errors.h"

/* Replaces or creates the file. It keeps its mode, and a symbolic link is followed. What is no
 * regular file, such as /dev/stdout, is simply written to. A failure also sets errno. */
bool durable_write(const char *path, const char *text, size_t size, Errors *errors);
