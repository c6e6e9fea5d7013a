/* Threads, for the batch commands only: the game itself never starts one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { JOBS_MAX = 256 };

/* How many cores the program may use. */
int parallel_cores(void);

/* Calls `task` for each index below `count`, on up to `jobs` threads, and returns when all are
 * done. With one job, the calls come in order on the caller's thread. */
void parallel_for(int jobs, uint64_t count, void (*task)(void *context, uint64_t index),
                  void *context);
