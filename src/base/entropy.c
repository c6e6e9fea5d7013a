#include "base/entropy.h"

#include <time.h>
#include <unistd.h>

#include "base/rng.h"

/* Nothing here is secret, so the time and the process are enough, and they cannot fail. */
uint64_t entropy_up_to(uint64_t most)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Rng rng = rng_seeded((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec);
    rng.state += (uint64_t)getpid();
    return 1 + rng_next(&rng) % most;
}
