/* A host runs hundreds of these processes, and each would hold on to the most that it has ever
 * needed. With glibc these give it back; elsewhere they do nothing. */
#pragma once

/* Has large blocks go back as they are freed. Call once, first. */
void spare_memory_begin(void);

/* The gaps in the heap, and the stack beyond the caller, after something has been loaded. */
void spare_memory_give_back(void);
