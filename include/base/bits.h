/* Counting and picking the bits of a word, with no branch for the processor to guess wrong. */
#pragma once

#include <stdint.h>

#ifdef __BMI2__
#include <immintrin.h>
#endif

#define EVERY_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Turns each byte of a word, or of a vector of words, into the number of its bits that are set. */
#define BITS_COUNT_BY_BYTE(words)                                                                  \
    ((words) -= (words) >> 1 & EVERY_BYTE(0x55),                                                   \
     (words) = ((words)&EVERY_BYTE(0x33)) + ((words) >> 2 & EVERY_BYTE(0x33)),                     \
     (words) = ((words) + ((words) >> 4)) & EVERY_BYTE(0x0f))

/* Where the processor has no instruction for it, the built-in would be a library call. */
static inline unsigned bits_count(uint64_t word)
{
#ifdef __POPCNT__
    return (unsigned)__builtin_popcountll(word);
#else
    return (unsigned)(BITS_COUNT_BY_BYTE(word) * EVERY_BYTE(1) >> 56);
#endif
}

/* How many of the bytes of `rising`, which are below 128, are at most `n`. */
static inline unsigned bits_bytes_up_to(uint64_t rising, unsigned n)
{
    const uint64_t marks = (EVERY_BYTE(0x80 | n) - rising) & EVERY_BYTE(0x80);
    return (unsigned)((marks >> 7) * EVERY_BYTE(1) >> 56);
}

/* The place of the `n`th set bit, both from 0 and from the low end. */
static inline unsigned bits_nth(uint64_t word, unsigned n)
{
#if defined __BMI2__ && defined __x86_64__
    return (unsigned)__builtin_ctzll(_pdep_u64((uint64_t)1 << n, word));
#else
    /* Running totals find the byte; then the same again, with that byte's bits one to a byte. */
    uint64_t counts = word;
    const uint64_t totals = BITS_COUNT_BY_BYTE(counts) * EVERY_BYTE(1);
    const unsigned place = 8 * bits_bytes_up_to(totals, n);
    const uint64_t apart = EVERY_BYTE(word >> place & 0xff) & 0x8040201008040201;
    const uint64_t ones = (apart + EVERY_BYTE(0x7f)) >> 7 & EVERY_BYTE(1);
    return place + bits_bytes_up_to(ones * EVERY_BYTE(1), n - (totals << 8 >> place & 0xff));
#endif
}
