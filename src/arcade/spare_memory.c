#include "arcade/spare_memory.h"

#include <stdint.h>
#include <unistd.h>

#ifdef __GLIBC__

#include <malloc.h>
#include <sys/mman.h>

void spare_memory_begin(void)
{
    enum { LARGE = 16 * 1024 };
    mallopt(M_MMAP_THRESHOLD, LARGE);
    mallopt(M_TRIM_THRESHOLD, LARGE);
    mallopt(M_TOP_PAD, 0);
}

/* The array lies where the deepest calls have been, so its pages are the ones to drop. */
static void give_back_stack(void)
{
    char spare[768 * 1024];
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t to_first_page = -(uintptr_t)spare % page;
    madvise(spare + to_first_page, (sizeof spare - to_first_page) / page * page, MADV_DONTNEED);
}

void spare_memory_give_back(void)
{
    malloc_trim(0);
    give_back_stack();
}

#else

void spare_memory_begin(void)
{
}

void spare_memory_give_back(void)
{
}

#endif
