/* The one generator: SplitMix64. Records pin its output, so it can never change. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

/* A fraction as the rules hold it, so that no game depends on floating point. */
typedef uint32_t Millionths;
enum { MILLION = 1000000 };

static inline uint64_t rng_next(Rng *rng)
{
    uint64_t bits = rng->state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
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
