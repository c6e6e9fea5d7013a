#include "base/parallel.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/util.h"

typedef struct {
    atomic_uint_fast64_t next;
    uint64_t count;
    void (*task)(void *context, uint64_t index);
    void *context;
} Queue;

int parallel_cores(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return MIN(CPU_COUNT(&allowed), JOBS_MAX);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return (int)CLAMP(online, 1, JOBS_MAX);
}

static void *work(void *shared)
{
    Queue *queue = shared;
    for (uint64_t index; (index = atomic_fetch_add(&queue->next, 1)) < queue->count;)
        queue->task(queue->context, index);
    return NULL;
}

void parallel_for(int jobs, uint64_t count, void (*task)(void *context, uint64_t index),
                  void *context)
{
    /* Some C libraries give a thread too little stack for a search's copies of a game. */
    pthread_attr_t roomy;
    pthread_attr_init(&roomy);
    pthread_attr_setstacksize(&roomy, 2 << 20);

    /* A thread that cannot be started only leaves its share to the others. */
    Queue queue = {.count = count, .task = task, .context = context};
    pthread_t threads[JOBS_MAX];
    int started = 0;
    while (started < MIN(jobs, JOBS_MAX) - 1 && (uint64_t)started + 1 < count &&
           pthread_create(&threads[started], &roomy, work, &queue) == 0)
        started++;
    work(&queue);
    while (started--)
        pthread_join(threads[started], NULL);
    pthread_attr_destroy(&roomy);
}
