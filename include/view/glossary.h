/* The things on a board and in its goals, each with a sample and a name. */
#pragma once

#include "view/mode_view.h"

/* Does nothing once the glossary is full. */
void glossary_add(Glossary *glossary, Cell sample, const char *name, const char *help);

/* All that is on a swap board, or that its level can bring. */
void glossary_of_swap(const Skin *skin, const Game *game, Glossary *glossary);

/* A cell that shows what a goal counts. */
Cell glossary_goal_sample(const Level *level, int goal);

/* Something that a level lays or drops on its board, and that no goal pictures and no match
 * makes. */
typedef struct {
    Cell sample;
    char name[48];
} Sight;

enum { SIGHT_MAX = 12 };
typedef struct {
    Sight items[SIGHT_MAX];
    int count;
} Sights;

Sights glossary_sights(const Level *level);

/* Adds a candy with a thing buried under it, as that looks nothing like the thing dug up. */
void glossary_add_buried(Sights *sights, const Level *level);

/* Adds floors and covers in thicknesses that look unlike their own samples. */
void glossary_add_layers(Sights *sights, const Level *level);
