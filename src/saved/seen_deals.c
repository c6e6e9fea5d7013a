#include "saved/seen_deals.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "saved/identity.h"
#include "saved/state_file.h"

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

static bool save(uint64_t key, Errors *notices)
{
    return seen_deals_has(key) || state_file_write(name_of(key).text, "", notices);
}

static bool retry(void *key)
{
    return save(*(const uint64_t *)key, NULL);
}

void seen_deals_add(uint64_t key, Progress *progress)
{
    if (save(key, progress_notices(progress)))
        return;
    uint64_t *waiting = memory_new(1, sizeof *waiting);
    *waiting = key;
    backlog_add(progress_backlog(progress), (PendingSave){waiting, retry, free});
}

bool seen_deals_has(uint64_t key)
{
    return state_file_stamp(name_of(key).text) != 0;
}
