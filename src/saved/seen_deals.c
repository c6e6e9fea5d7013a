#include "saved/seen_deals.h"

#include <inttypes.h>
#include <stdio.h>

#include "saved/identity.h"
#include "saved/stored.h"

typedef struct {
    char text[32];
} FileName;

static FileName name_of(uint64_t key)
{
    FileName name;
    snprintf(name.text, sizeof name.text, "seen/%016" PRIx64, key);
    return name;
}

uint64_t seen_deals_key(const Level *level, uint64_t seed)
{
    Level deal = *level;
    deal.has_seed = true;
    deal.seed = level_is_puzzle(level) ? 0 : seed; /* every seed deals the same puzzle */
    return identity_fingerprint(&deal);
}

void seen_deals_add(uint64_t key, Errors *notices)
{
    if (!seen_deals_has(key))
        stored_write(name_of(key).text, "", notices);
}

bool seen_deals_has(uint64_t key)
{
    return stored_stamp(name_of(key).text) != 0;
}
