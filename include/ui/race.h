/* Keeps a rival on the player's deal, through restarts. */
#pragma once

#include "play/racer.h"

/* Starts as {0}. */
typedef struct {
    Racer *racer;
    uint64_t seed;
} Race;

/* Brings the rival level with the player. Returns whether that changed what there is to show. */
bool race_follow(Race *race, const Record *player);

/* NULL if there is no race, or until it has been followed. */
const Game *race_game(const Race *race);
const char *race_name(const Record *player);

void race_end(Race *race);
