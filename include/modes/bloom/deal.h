/* Colouring a pile along an order of picks that wins. */
#pragma once

#include "game/game.h"
#include "modes/bloom/packing.h"

typedef struct {
    uint16_t flowers[FLOWER_MAX];
    int count;
} PickOrder;

/* Lays out a new game's pile and pots, and gives the order that wins it. Returns false if the
 * level's fixed colours left the search no such order; the game is dealt all the same. */
bool bloom_deal(Game *game, PickOrder *order);

/* Permutes the colours of the pile so that the game can be won, if the tray allows that. */
void bloom_redeal(Game *game);

/* How many flowers the level fixes in each colour, and under HUE_NONE how many it leaves open. */
HueCounts bloom_fixed_hues(const Pile *pile);

/* How many more flowers make `count` into whole threes. */
static inline int bloom_short_of_threes(int count)
{
    return (BUNCH - count % BUNCH) % BUNCH;
}

/* Gives the flowers in `flowers` the colours that `hues` counts, in a random order. */
void bloom_scatter_hues(BloomState *bloom, const FlowerSet *flowers, HueCounts hues, Rng *rng);

/* Lines up, in a random order, the pots that the unpacked flowers need beyond the open ones. */
void bloom_scatter_pots(BloomState *bloom, Rng *rng);
