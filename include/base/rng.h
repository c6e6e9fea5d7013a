/* The one generator: Wang Yi's wyrand. Records pin its output, so it can never change. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

/* A fraction as the rules hold it, so that no game depends on floating point. */
typedef uint32_t Millionths;
#define MILLION 1000000

/* The two halves of the 128-bit product, folded together. */
static inline uint64_t rng_fold(uint64_t a, uint64_t b)
{
#ifdef __SIZEOF_INT128__
    const __uint128_t product = (__uint128_t)a * b;
    return (uint64_t)(product >> 64) ^ (uint64_t)product;
#else
    const uint64_t a_low = (uint32_t)a, a_high = a >> 32, b_low = (uint32_t)b, b_high = b >> 32;
    const uint64_t middle = a_high * b_low + (a_low * b_low >> 32);
    const uint64_t carry = (a_low * b_high + (uint32_t)middle) >> 32;
    return (a_high * b_high + (middle >> 32) + carry) ^ a * b;
#endif
}

static inline uint64_t rng_next(Rng *rng)
{
    rng->state += 0x2d358dccaa6c78a5;
    return rng_fold(rng->state, rng->state ^ 0x8bb84b93962eacc9);
}

/* Neighbouring seeds give unrelated streams. */
static inline Rng rng_seeded(uint64_t seed)
{
    return (Rng){rng_next(&(Rng){seed})};
}

/* A number from 0 to `bound` - 1, in one draw. */
static inline unsigned rng_below(Rng *rng, unsigned bound)
{
    return (unsigned)((rng_next(rng) >> 32) * bound >> 32);
}

static inline bool rng_chance(Rng *rng, Millionths chance)
{
    return rng_below(rng, MILLION) < chance;
}
