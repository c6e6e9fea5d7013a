/* The deals on which the player has been shown moves: by a hint, a replay or a rival. Each is an
 * empty file in seen/, so that running games share them with no lock. */
#pragma once

#include "game/level.h"
#include "saved/progress.h"

/* Stands for a level's rules and a seed, whatever the level is called and wherever it is kept. */
uint64_t seen_deals_key(const Level *level, uint64_t seed);

/* What cannot be saved waits in the progress's backlog. */
void seen_deals_add(uint64_t key, Progress *progress);
bool seen_deals_has(uint64_t key);
