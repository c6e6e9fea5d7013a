/* Base 64, as in RFC 4648. POSIX has no call for it. */
#pragma once

#include <stddef.h>

/* For the caller to free. */
char *base64_encode(const char *bytes, size_t size);
