#include "saved/stats.h"

#include "base/util.h"

#define NAME(ID, name, kind) [STAT_##ID] = (name),
const char *const stat_names[STAT_COUNT] = {EACH_TALLY(NAME) EACH_FEAT(NAME)};

#define KIND(ID, name, kind) [STAT_##ID] = (kind),
static const enum { TOTAL, BEST } kinds[STAT_COUNT] = {EACH_TALLY(KIND) EACH_FEAT(KIND)};

void stats_note(Stats *stats, Stat stat, int64_t amount)
{
    const int64_t held = stats->of[stat];
    stats->of[stat] = kinds[stat] == BEST ? MAX(held, amount) : MIN(held + amount, STAT_MAX);
}

void stats_add(Stats *stats, const Stats *more)
{
    for (int stat = 0; stat < STAT_COUNT; stat++)
        stats_note(stats, (Stat)stat, more->of[stat]);
}

void stats_drop_feats(Stats *stats)
{
#define DROP(ID, name, kind) stats->of[STAT_##ID] = 0;
    EACH_FEAT(DROP)
}
