/* The ranks of a game with no goal, which its score climbs. Each is a longer climb than the last,
 * so one ladder serves levels that score fast and slowly. */
#pragma once

#include <stdint.h>

enum { RANK_COUNT = 20 };

typedef struct {
    int number; /* from 1 */
    const char *name;
    int64_t from, until; /* the last rank has no `until` */
} Rank;

Rank rank_of(int64_t score);
