/* What the codes of games and of journeys have in common. */
#pragma once

#include "base/errors.h"
#include "base/rng.h"

/* A hash, cut down to so many well-mixed bits. */
static inline uint64_t code_bits(uint64_t hash, int bits)
{
    return rng_seeded(hash).state >> (64 - bits);
}

/* For a code whose checksum holds but whose numbers fit no kind. Returns false. */
static inline bool code_refuse(Errors *errors)
{
    return errors_add(errors, "that code is mistyped, or is from a newer version of sweetfall");
}
