/* A journey as a short code: its expedition, seed and rank, and the score to beat. */
#pragma once

#include "base/short_code.h"
#include "expedition/journey.h"
#include "format/installed_packs.h"

ShortCodeText journey_code(const Journey *journey);

typedef struct {
    Expedition *expedition; /* for the caller to free */
    Pack *pack;             /* that it is of, unless it is the built-in one */
    uint64_t seed;
    int rank;
    int64_t score;
} CodedJourney;

/* Finds the expedition of a code of its kind, or says why it cannot be played. */
bool journey_code_find(const ShortCode *code, const InstalledPacks *packs, CodedJourney *coded,
                       Errors *errors);
