/* FNV-1a. The names of stored files and the daily challenge pin it, so it can never change. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/rng.h"

#define HASH_START UINT64_C(0xcbf29ce484222325)

static inline uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ (uint8_t)bytes[i]) * 0x100000001b3;
    return hash;
}

/* Far quicker, for a `size` that is a multiple of eight. */
static inline uint64_t hash_words(uint64_t hash, const void *words, size_t size)
{
    for (size_t at = 0; at + sizeof hash <= size; at += sizeof hash) {
        uint64_t word;
        memcpy(&word, (const char *)words + at, sizeof word);
        hash = rng_seeded(hash ^ word).state;
    }
    return hash;
}

/* Takes in the NUL too, so that "ab" then "c" differs from "a" then "bc". */
static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, text, strlen(text) + 1);
}
