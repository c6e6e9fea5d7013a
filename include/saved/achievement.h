/* What a game amounts to in the progress, and what it adds there. */
#pragma once

#include "saved/level_progress.h"
#include "saved/record.h"

typedef struct {
    const char *pack_key;
    const Level *level;
    int stars;
    Score score;
    bool goes_on; /* it is an endless game, as it stands */
} Achievement;

/* The marks that the attempt's score gets, and all that the record's game amounts to. */
Marks achievement_marks(const Attempt *attempt);
Achievement achievement_of(const Record *record, int64_t time);

/* What a finished game added. */
typedef struct {
    int rank; /* its place in the level's score list, from 1; 0 if it has none */
    int new_stars;
    Boosters earned;
    bool new_bouquet;
    bool saved; /* whether it reached the disk */
} Gains;
