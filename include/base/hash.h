/* FNV-1a. The names of stored files and the daily challenge pin it, so it can never change. */
#pragma once

#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

/* Takes in the NUL too, so that "ab" then "c" differs from "a" then "bc". */
static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    do
        hash = (hash ^ (uint8_t)*text) * 0x100000001b3;
    while (*text++);
    return hash;
}
