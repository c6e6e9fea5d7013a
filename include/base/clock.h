/* Time for pacing and measuring. The rules never read it. */
#pragma once

#include <stdint.h>

/* Microseconds since some fixed moment; never goes back. */
int64_t clock_microseconds(void);
