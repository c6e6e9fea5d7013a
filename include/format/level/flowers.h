/* Bloom's keys: the pile, as a list or as layers of pictures, and the bouquet. */
#pragma once

#include "game/pile.h"
#include "json/table.h"

typedef struct {
    Flower items[FLOWER_MAX]; /* from the bottom of the pile */
    int count;
} Flowers;

extern const JsonType flowers_type, layers_type; /* both of a Flowers */
extern const JsonType bouquet_type;

/* Whether the flowers lie in so few layers that those are the clearer way to write them. */
bool flowers_suit_layers(const Flowers *flowers);
