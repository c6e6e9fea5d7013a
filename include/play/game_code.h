/* A game as a short code: which level and deal it was, and the score to beat. A code holds no
 * level, so whoever plays it must have the same one installed. */
#pragma once

#include "base/day.h"
#include "base/short_code.h"
#include "format/installed_packs.h"
#include "saved/record.h"

/* The code of a game so far. False if `pack`, which may be NULL, lacks the very level. */
bool game_code_of(const Pack *pack, const Record *record, ShortCodeText *code);

/* For a day's deal, given by daily_level. */
ShortCodeText game_code_of_day(const Level *level, Day day, int64_t score);

typedef struct {
    Pack *pack;
    Level level;
    uint64_t seed;
    int64_t score;
    bool is_daily;
    Day day;
} CodedGame;

/* Finds the game that a code stands for, or says why it cannot be played. */
bool game_code_find(const ShortCode *code, InstalledPacks *packs, CodedGame *game, Errors *errors);
