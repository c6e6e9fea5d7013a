/* Whether a pack is the one that was played before, to judge by what was kept of that one. */
#pragma once

#include "saved/progress.h"

typedef enum {
    KIN_UNKNOWN,  /* nothing was kept of a level with an id that the pack has */
    KIN_STRANGER, /* what was is of another design, and of another mode or title */
    KIN_DOUBTFUL, /* another design, and a title on one side only */
    KIN_POSSIBLE, /* another design, and no titles to go by */
    KIN_CERTAIN,  /* a level has the same design, title or tip */
} Kinship;

/* By the best games that are kept under a key; and by those and its games in progress. */
Kinship kinship_by_wins(const Pack *pack, const char *key, const Progress *progress);
Kinship kinship_by_records(const Pack *pack, const char *key, const Progress *progress);

/* By those of a pack that was seen, and by the note of its title and its samples. */
Kinship kinship_with_seen(const Pack *pack, const SeenPack *seen, const Progress *progress);

/* Fills in the samples of a pack's note. */
void kinship_take_samples(const Pack *pack, SeenPack *seen);
